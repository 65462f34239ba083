"""A private PulseAudio server as a sound card: the host's speaker, and a room it listens to."""

import math
import os
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from host.audio.samples import SPEECH_RATE, Clip
from tests.support.needs import require

RAW = ["--raw", "--format=float32le", f"--rate={SPEECH_RATE}", "--channels=1", "--latency-msec=30"]


def wait_until(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


class VirtualRoom:
    """Programs that are given `env` see this server's devices and no others."""

    def __init__(self, folder, echo_ms=None):
        self.folder = folder
        self.echo_ms = echo_ms
        self._server = None
        self._recorders = []
        self.name_devices()
        (folder / "client.conf").write_text("autospawn = no\n")
        self.variables = {
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_CLIENTCONFIG": f"{folder}/client.conf",
            "PULSE_COOKIE": f"{folder}/cookie",
            "PULSE_RUNTIME_PATH": f"{folder}/run",
            "PULSE_STATE_PATH": f"{folder}/state",
            "ALSA_CONFIG_PATH": f"{folder}/alsa.conf",
            "JACK_NO_START_SERVER": "1",
        }

    @property
    def env(self):
        return {**os.environ, **self.variables}

    def name_devices(self, *names):
        """Plug in ALSA devices of these names, beside the default one."""
        kinds = [f"{kind}.{name}" for name in ("default", *names) for kind in ("pcm", "ctl")]
        (self.folder / "alsa.conf").write_text("".join(f"{k} {{ type pulse }}\n" for k in kinds))

    def wire(self, configuration):
        """Replace the ALSA devices with those that this text defines."""
        (self.folder / "alsa.conf").write_text(configuration)

    def start(self):
        # Without norewinds, a null sink renders seconds ahead and the monitor hears it early.
        sink = "module-null-sink rate=48000 channels=1 norewinds=1 sink_name="
        socket = self.folder / "socket"
        modules = [f"{sink}speaker", f"{sink}room"]
        if self.echo_ms:
            loop = "module-loopback source=speaker.monitor sink=room adjust_time=0"
            modules.append(f"{loop} latency_msec={self.echo_ms}")
        script = [f"load-module {module}" for module in modules]
        script += ["set-default-sink speaker", "set-default-source room.monitor"]
        script += [f"load-module module-native-protocol-unix auth-anonymous=1 socket={socket}"]
        (self.folder / "server.pa").write_text("\n".join(script) + "\n")
        socket.unlink(missing_ok=True)
        options = ["--use-pid-file=no", "--exit-idle-time=-1", "--disable-shm=yes", "--realtime=no"]
        self._server = subprocess.Popen(
            ["pulseaudio", "-n", "-F", self.folder / "server.pa", "--daemonize=no", *options],
            env={**self.env, "HOME": str(self.folder), "XDG_CONFIG_HOME": str(self.folder)},
            stderr=subprocess.DEVNULL,
        )
        wait_until(socket.exists, "the sound server")

    def kill(self):
        for process in filter(None, [self._server, *self._recorders]):
            process.kill()
            process.wait()
        self._server, self._recorders = None, []

    def freeze(self):
        self._server.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._server.send_signal(signal.SIGCONT)

    def play(self, clip):
        """Make a sound in the room, and return when it is over."""
        with tempfile.TemporaryFile() as sound:  # given a pipe, pacat spins while it plays
            sound.write(clip.at(SPEECH_RATE).samples.tobytes())
            sound.seek(0)
            subprocess.run(["pacat", "-d", "room", *RAW], stdin=sound, env=self.env, check=True)

    def record(self, sink="speaker"):
        process = subprocess.Popen(
            ["parec", "-d", f"{sink}.monitor", *RAW], stdout=subprocess.PIPE, env=self.env
        )
        self._recorders.append(process)
        recording = Recording(process.stdout)
        wait_until(lambda: recording.seconds, "the recording to start")
        return recording


class Recording:
    """All that a sink has played, growing as it plays."""

    STEP = 160

    def __init__(self, stream):
        self._steps = []
        self.began = math.inf  # by time.monotonic
        self.sounding = []  # the time, in the recording, of each step that was not silent
        threading.Thread(target=self._read, args=(stream,), daemon=True).start()

    @property
    def seconds(self):
        return len(self._steps) * self.STEP / SPEECH_RATE

    @property
    def quiet_seconds(self):
        return self.seconds - (self.sounding[-1] if self.sounding else 0)

    @property
    def sounding_seconds(self):
        return len(self.sounding) * self.STEP / SPEECH_RATE

    def clip(self, start=0.0):
        samples = np.concatenate(list(self._steps))
        return Clip(samples[round(start * SPEECH_RATE) :], SPEECH_RATE)

    def _read(self, stream):
        with stream:
            while len(data := stream.read(self.STEP * 4)) == self.STEP * 4:
                self._steps.append(np.frombuffer(data, np.float32))
                self.began = min(self.began, time.monotonic() - self.seconds)
                if np.abs(self._steps[-1]).max() > 0.004:
                    self.sounding.append(self.seconds)


@contextmanager
def virtual_room(echo_ms=None, started=True):
    programs = all(map(shutil.which, ["pulseaudio", "pacat", "parec"]))
    plugin = any(Path("/usr/lib").glob("*/alsa-lib/libasound_module_pcm_pulse.so"))
    require(programs and plugin, "needs pulseaudio, pulseaudio-utils and libasound2-plugins")
    # Not under pytest's folder: a socket's path may be 107 bytes at most.
    with tempfile.TemporaryDirectory(prefix="room-", dir="/tmp") as folder:
        room = VirtualRoom(Path(folder), echo_ms)
        try:
            if started:
                room.start()
            yield room
        finally:
            room.kill()
