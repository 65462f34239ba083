import soundfile

from host.audio.duplex import BLOCK
from host.audio.link import SoundLink
from host.audio.recorder import Recorder
from host.simulation.room import SimulatedRoom


def recording_link(recorder, notes):
    link = SoundLink(SimulatedRoom, notes.append)
    link.connect()
    link.recorder = recorder
    return link


def test_a_recording_is_private_and_whole(tmp_path):
    link = recording_link(Recorder.new_in(tmp_path / "kept"), [])
    for _ in range(10):
        link.read()
    link.recorder.close()
    (file,) = (tmp_path / "kept").iterdir()
    assert soundfile.info(file).frames == 10 * BLOCK
    assert file.stat().st_mode & 0o077 == 0


def test_a_full_disk_ends_the_recording_and_nothing_else():
    recorder, notes = Recorder("/dev/full"), []
    link = recording_link(recorder, notes)
    assert all(link.read() for _ in range(100))
    recorder.close()
    assert notes == ["Stopped recording: No space left on device."]
