"""Everything that differs between Linux, macOS and Windows. mypy checks it as each of them."""

import ctypes
import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

IS_LINUX = sys.platform == "linux"
IS_64_BIT = sys.maxsize > 2**32

_M_MMAP_THRESHOLD = -3  # from glibc's malloc.h


@dataclass(frozen=True)
class Account:
    name: str
    uid: int
    gid: int


if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection

    def memory_bytes() -> int:
        status = (ctypes.c_uint64 * 8)(64)  # a MEMORYSTATUSEX, which starts with its own size
        ctypes.windll.kernel32.GlobalMemoryStatusEx(status)
        return int(status[1])

    def handing_down(handle: int) -> dict[str, Any]:
        """What `Popen` needs for the child to inherit one end of a pipe, and nothing else."""
        os.set_handle_inheritable(handle, True)
        return {"startupinfo": subprocess.STARTUPINFO(lpAttributeList={"handle_list": [handle]})}

    def inherited_pipe(handle: int) -> PipeConnection:
        return PipeConnection(handle)

    def user_id() -> int:
        return -1

    def accounts() -> list[Account]:
        return []

else:
    import pwd
    from multiprocessing.connection import Connection

    def memory_bytes() -> int:
        return os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")

    def handing_down(handle: int) -> dict[str, Any]:
        return {"pass_fds": [handle]}

    def inherited_pipe(handle: int) -> Connection:
        return Connection(handle)

    def user_id() -> int:
        return os.getuid()

    def accounts() -> list[Account]:
        return [Account(user.pw_name, user.pw_uid, user.pw_gid) for user in pwd.getpwall()]


def account_named(name: str) -> Account | None:
    """Also finds the users of a directory service, whom `accounts` may not list."""
    if sys.platform != "win32":
        with suppress(KeyError):
            user = pwd.getpwnam(name)
            return Account(user.pw_name, user.pw_uid, user.pw_gid)
    return None


def clock_ticks_a_second() -> int:
    """The unit of processor time in Linux's /proc."""
    if sys.platform == "linux":
        return os.sysconf("SC_CLK_TCK")
    raise NotImplementedError


def tell_systemd(address: str, message: bytes) -> None:
    if sys.platform == "linux":
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
            channel.setblocking(False)
            channel.sendto(message, address)


def return_free_memory() -> None:
    """glibc keeps what a process frees, and loading a model frees as much as it keeps."""
    if IS_LINUX:
        with suppress(AttributeError):  # other C libraries
            ctypes.CDLL(None).malloc_trim(0)


def return_large_blocks_at_once() -> None:
    """Otherwise they are left scattered over the heap. It costs a little time."""
    if IS_LINUX:
        with suppress(AttributeError):
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 2**21)


def native_library_variables() -> dict[str, str]:
    """Vosk's 32-bit library asks for an executable stack, which glibc 2.41 gives only if told."""
    if IS_64_BIT or not IS_LINUX:
        return {}
    tunables = filter(None, ["glibc.rtld.execstack=2", os.environ.get("GLIBC_TUNABLES")])
    return {"GLIBC_TUNABLES": ":".join(tunables)}


def add_alsa_configuration(extra: Path) -> None:
    """Have ALSA read one more file after its own. Call this before PortAudio starts."""
    folder = os.environ.get("ALSA_CONFIG_DIR", "/usr/share/alsa")
    usual = os.environ.get("ALSA_CONFIG_PATH") or f"{folder}/alsa.conf"
    if IS_LINUX and any(Path(file).is_file() for file in usual.split(":")):
        os.environ["ALSA_CONFIG_PATH"] = f"{usual}:{extra}"


def how_to_install(debian_package: str) -> str:
    """Elsewhere the native libraries come inside the Python packages, or with the system."""
    if IS_LINUX:
        return f"sudo apt install {debian_package}"
    return "pip install --force-reinstall . (in favhost's folder)"


def how_to_allow_sound() -> str:
    if IS_LINUX:
        return "check that this user is in the `audio` group"
    return "let the terminal use the microphone, in the system's privacy settings"


def where_microphone_volume_is() -> str:
    if IS_LINUX:
        return "in alsamixer (F6 picks the device, and F4 shows capture)"
    return "in the system's sound and privacy settings"


def hold_process(pid: int, held: bool) -> None:
    """Stop a process where it is, or let it go on. Windows has no signal for that."""
    if sys.platform != "win32":
        os.kill(pid, signal.SIGSTOP if held else signal.SIGCONT)
