import soundfile

from host.audio.duplex import BLOCK
from host.audio.simulated import SimulatedRoom
from host.spoken.link import SoundLink
from host.spoken.tape import Tape


def recording_link(tape, notes):
    link = SoundLink(SimulatedRoom, notes.append)
    link.connect()
    link.tape = tape
    return link


def test_a_recording_is_private_and_whole(tmp_path):
    link = recording_link(Tape.new_in(tmp_path / "kept"), [])
    for _ in range(10):
        link.read()
    link.tape.close()
    (file,) = (tmp_path / "kept").iterdir()
    assert soundfile.info(file).frames == 10 * BLOCK
    assert file.stat().st_mode & 0o077 == 0


def test_a_full_disk_ends_the_recording_and_nothing_else():
    tape, notes = Tape("/dev/full"), []
    link = recording_link(tape, notes)
    assert all(link.read() for _ in range(100))
    tape.close()
    assert notes == ["Stopped recording: No space left on device."]
