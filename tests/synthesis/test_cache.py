import numpy as np

from host.audio.samples import Clip
from host.synthesis import cache
from host.synthesis.cache import Key, SpeechCache

CLIP = Clip(np.linspace(-0.5, 0.5, 1000, dtype=np.float32), 22_050)


def key(text):
    return Key("voice", 1.0, text)


def on_disk(folder):
    return SpeechCache(folder, is_stock=lambda text: text.startswith("Hello"))


def test_the_least_recently_used_clip_goes_first(monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES_IN_MEMORY", 2 * CLIP.samples.nbytes)
    clips = SpeechCache()
    for text in "abac":
        if not clips.get(key(text)):
            clips.put(key(text), CLIP)
    assert [text for text in "abc" if clips.get(key(text))] == ["a", "c"]


def test_only_the_hosts_own_wording_outlives_the_process(tmp_path):
    for text in ("Hello!", "Nachos."):
        on_disk(tmp_path).put(key(text), CLIP)
    later = on_disk(tmp_path)
    assert np.allclose(later.get(key("Hello!")).samples, CLIP.samples, atol=1e-4)
    assert later.get(key("Nachos.")) is None
    assert later.get(Key("voice", 1.12, "Hello!")) is None
    assert len(list(tmp_path.iterdir())) == 1


def test_the_folder_is_bounded(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "MOST_FILES", 3)
    for number in range(8):
        on_disk(tmp_path).put(key(f"Hello {number}"), CLIP)
    assert len(list(tmp_path.iterdir())) == 3


def test_a_torn_or_damaged_file_is_a_miss(tmp_path):
    on_disk(tmp_path).put(key("Hello!"), CLIP)
    (file,) = tmp_path.iterdir()
    whole = file.read_bytes()
    for damaged in (b"", whole[:900], whole[:900] + bytes(50) + whole[950:]):
        file.write_bytes(damaged)
        assert on_disk(tmp_path).get(key("Hello!")) is None


def test_a_folder_that_cannot_be_written_is_no_obstacle(tmp_path):
    (tmp_path / "file").touch()
    clips = on_disk(tmp_path / "file" / "speech")
    clips.put(key("Hello!"), CLIP)
    assert clips.get(key("Hello!")) is CLIP
