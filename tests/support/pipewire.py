"""A private PipeWire with a speaker and no microphone, run from what `script/setup` unpacked."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.needs import require
from tests.support.room import wait_until

UNPACKED = Path(sys.prefix, "unpacked/usr")
AS_INSTALLED = ("pcm.default", "pcm.pipewire", "ctl.default")  # by pipewire-alsa


class PrivatePipeWire:
    """Programs that are given `variables` see this server and no other."""

    def __init__(self, folder):
        self.folder = folder
        self._processes = []
        self.variables = {
            "PATH": f"{UNPACKED}/bin{os.pathsep}{os.environ['PATH']}",
            "PIPEWIRE_RUNTIME_DIR": str(folder),
            "PIPEWIRE_REMOTE": "pipewire-0",
            "ALSA_CONFIG_PATH": f"{folder}/alsa.conf",
            "ALSA_PLUGIN_DIR": str(next(UNPACKED.glob("lib/*/alsa-lib"))),
            "JACK_NO_START_SERVER": "1",
        }
        self.wire("".join(f"{name} {{ type pipewire }}\n" for name in AS_INSTALLED))

    def wire(self, configuration):
        """Replace the ALSA devices with those that this text defines."""
        (self.folder / "alsa.conf").write_text(configuration)

    def start(self):
        policy = shutil.copytree(UNPACKED / "share/wireplumber", self.folder / "wireplumber")
        # Monitors would open the real hardware. WirePlumber 0.4.13 crashes on suspending a device
        # that was unplugged just after it fell idle.
        for script in [
            *policy.glob("scripts/monitors/**/*.lua"),
            *policy.rglob("suspend-node.lua"),
        ]:
            script.write_text("")
        private = {"WIREPLUMBER_CONFIG_DIR": policy, "WIREPLUMBER_DATA_DIR": policy}
        private |= {"XDG_STATE_HOME": self.folder, "XDG_CONFIG_HOME": self.folder}
        self._spawn(["dbus-daemon", "--session", f"--address=unix:path={self.folder}/bus"], {})
        wait_until((self.folder / "bus").exists, "the message bus")
        for bus in ("SESSION", "SYSTEM"):
            private[f"DBUS_{bus}_BUS_ADDRESS"] = f"unix:path={self.folder}/bus"
        self._spawn(["pipewire"], private)
        wait_until((self.folder / "pipewire-0").exists, "PipeWire")
        self._spawn(["wireplumber"], private)
        self.plug("speaker", "Audio/Sink")

    def stop(self):
        for process in reversed(self._processes):
            process.kill()
            process.wait()

    def plug(self, name, kind="Audio/Source/Virtual"):
        node = f"factory.name=support.null-audio-sink node.name={name} media.class={kind}"
        node += " object.linger=true audio.position=[MONO] priority.session=1000"
        self.run("pw-cli", "create-node", "adapter", f"{{ {node} }}")
        wait_until(lambda: f'"{name}"' in self.run("pw-metadata"), f"{name} to be the default")

    def stop_linking(self):
        self._processes[-1].kill()

    def unplug(self, name):
        self.run("pw-cli", "destroy", name)

    def run(self, *command):
        env = os.environ | self.variables
        return subprocess.run(command, env=env, check=True, capture_output=True, text=True).stdout

    def _spawn(self, command, variables):
        env = os.environ | self.variables | variables
        self._processes.append(subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL))


@contextmanager
def private_pipewire():
    programs = all(map(shutil.which, ["pipewire", "dbus-daemon"]))
    require(programs and (UNPACKED / "bin/wireplumber").exists(), "needs what script/test unpacks")
    # Not under pytest's folder: a socket's path may be 107 bytes at most.
    with tempfile.TemporaryDirectory(prefix="pipewire-", dir="/tmp") as folder:
        server = PrivatePipeWire(Path(folder))
        try:
            server.start()
            yield server
        finally:
            server.stop()
