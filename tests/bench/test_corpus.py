from functools import partial

import pytest
import soundfile

from host.bench.accuracy import measure_accuracy, tabulate
from host.bench.corpus import phrases, recorded, synthetic
from host.dialogue.events import Heard
from host.dialogue.meanings import NoMeaning, RankClaim, SayRanks
from host.errors import BadFileError
from host.fitting.examples import read_examples
from host.language import files
from host.language.language import Language
from host.recognition.recogniser import open_recogniser
from host.session.voice.recordings import hear_clip
from host.storage.settings import Settings
from host.text import identity
from tests.support.speech import spoken
from tests.support.talk import english


def corpus(folder, *rows):
    lines = ["file,group,truth"]
    for number, (text, group, truth) in enumerate(rows):
        soundfile.write(folder / f"{number}.flac", spoken(text).samples, 16_000)
        lines.append(f"{number}.flac,{group},{truth}")
    (folder / "manifest.csv").write_text("\n".join(lines))
    return folder


def test_a_corpus_is_measured_beside_the_stock_pipeline(tmp_path):
    language = Language.load("en")
    open_recogniser(Settings(engine="whisper"), print, dictation=False).close()  # fetches the model
    folder = corpus(tmp_path, ("banana", "card-quiet", "Banana"), ("three", "rank-quiet", 5))
    tables = measure_accuracy(Settings(), language, {}, folder)
    for pipeline in ("whisper", "stock"):
        assert tables[pipeline]["card-quiet"]["acted_right"] == 100
        assert tables[pipeline]["rank-quiet"]["acted_wrong"] == 100  # it is mislabelled


def test_outcomes_are_counted_by_verdict_and_truth(tmp_path):
    rows = [("two", "rank-quiet", rank) for rank in (2, 2, 2, 3)] + [("two", "talk", "")]
    chances = iter([1, 0.5, 0, 1, 0.5])

    def hear(*_):
        chance = next(chances)
        return Heard("two", {SayRanks((RankClaim(2),)): chance, NoMeaning.TALK: 1 - chance})

    table = tabulate(recorded(corpus(tmp_path, *rows)), hear)
    shares = ("right", "acted_right", "acted_wrong", "confirmed")
    assert [table["rank-quiet"][share] for share in shares] == [50, 25, 25, 25]
    assert [table["talk as rank"][share] for share in shares] == [0, 0, 0, 100]


def test_synthetic_speech_fills_every_group():
    samples = synthetic(Language.load("en"), {"one": lambda _: spoken("a few words")})
    assert len({sample.group for sample in samples}) == 10


@pytest.mark.parametrize(
    ("manifest", "cause"),
    [
        (None, "no such file"),
        ("file,truth\n", "line 1: needs the columns"),
        ("file,group,truth\n", "lists no recordings"),
        ("file,group,truth\na.wav,song,\n", "line 2: the group 'song'"),
        ("file,group,truth\na.wav,rank,six\n", "line 2: a rank is 0 to 5"),
        ("file,group,truth\na.wav,card\n", "line 2: a card needs its item"),
        ("file,group,truth\na.wav,talk,\n", "a.wav: cannot be read"),
    ],
)
def test_a_bad_corpus_is_explained(tmp_path, manifest, cause):
    if manifest:
        (tmp_path / "manifest.csv").write_text(manifest)
    with pytest.raises(BadFileError, match=cause):
        recorded(tmp_path)


def test_no_calibration_has_heard_the_benchmarks_titles():
    language = Language.load("en")
    lists = files.read(language.intents / "examples" / "calibration.yaml")
    moves = read_examples(language.intents / "examples", lists["examples"])
    heard = {
        *lists["titles"],
        *lists["words"],
        *(t for e in moves for t in e.marked("card", "other")),
    }
    script = phrases(language)
    tested = {title for hand in (*script["hands"], script["short_hand"]) for title in hand}
    assert not set(map(identity, tested)) & set(map(identity, heard))


def test_a_voice_that_calibration_never_heard_is_understood_at_the_first_try():
    """A floor, well below the benchmark's figures. The whole games allow a move many tries."""
    language = english()
    samples = synthetic(language, {"slt": lambda text: spoken(text, "slt")})
    moves = [sample for sample in samples if not sample.group.startswith("talk")]
    strides = (14 if sample.group.startswith("word") else 4 for sample in moves)
    some = [s for n, (s, step) in enumerate(zip(moves, strides, strict=True)) if n // 2 % step == 0]
    with open_recogniser(Settings(engine="whisper"), print, dictation=False) as recogniser:
        table = tabulate(some, partial(hear_clip, recogniser, language))
    assert min(table[f"{kind}-quiet"]["acted_right"] for kind in ("card", "rank")) >= 80
    assert min(table[f"{kind}-babble"]["right"] for kind in ("card", "rank")) >= 60
    assert max(row["acted_wrong"] for row in table.values()) <= 12
