"""A folder of labelled recordings, listed in its `manifest.csv`."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from host.audio.samples import SPEECH_RATE, Clip
from host.errors import BadFileError
from host.rules.cards import RANKS
from host.session.voice.recordings import read_recording
from host.storage.spreadsheets import read_rows

_KINDS = ("card", "rank", "talk")
_RANK_WORDS = ("zero", "one", "two", "three", "four", "five")
_SENTENCES_SKIPPED = 7  # for each that is kept, or they would outnumber the digits


@dataclass(frozen=True)
class Recording:
    group: str  # starts with what it holds
    truth: str  # empty for talk
    clip: Clip
    speaker: str = ""

    @property
    def kind(self) -> str:
        return next(kind for kind in _KINDS if self.group.startswith(kind))


def read_corpus(folder: Path) -> list[Recording]:
    return [
        Recording(group, truth, read_recording(folder / file).at(SPEECH_RATE))
        for file, group, truth in _manifest(folder / "manifest.csv")
    ]


def read_learners(folder: Path, held_out: bool) -> list[Recording]:
    """Children's and learners' English. Every second speaker is kept from calibration."""
    columns = ("file", "kind", "words", "speaker")
    rows = [cells for _, cells in read_rows(folder / "manifest.csv", columns)]
    found = []
    for kind, stride in (("digit", 1), ("sentence", 1 + _SENTENCES_SKIPPED)):
        for file, _, words, speaker in [row for row in rows if row[1] == kind][::stride]:
            if _is_held_out(speaker, rows) == held_out:
                group, truth = f"talk-learner-{kind}", ""
                if words in _RANK_WORDS:
                    group, truth = "rank-learner", str(_RANK_WORDS.index(words))
                clip = read_recording(folder / file).at(SPEECH_RATE)
                found.append(Recording(group, truth, clip, speaker))
    return found


def _is_held_out(speaker: str, rows: Sequence[Sequence[str]]) -> bool:
    counting = sorted({row[3] for row in rows if row[1] == "digit"})
    return (
        speaker not in counting[::2] if speaker in counting else ord(speaker[-1:] or "0") % 2 == 1
    )


def _manifest(path: Path) -> list[tuple[str, str, str]]:
    rows = [_row(path, line, *cells) for line, cells in read_rows(path, ("file", "group", "truth"))]
    if not rows:
        raise BadFileError(path, None, "lists no recordings")
    return rows


def _row(path: Path, line: int, file: str, group: str, truth: str) -> tuple[str, str, str]:
    if not group.startswith(_KINDS):
        raise BadFileError(path, line, f"the group {group!r} must start with card, rank or talk")
    if group.startswith("rank") and truth not in map(str, RANKS):
        raise BadFileError(path, line, f"a rank is 0 to 5, not {truth!r}")
    if group.startswith("card") and not truth:
        raise BadFileError(path, line, "a card needs its item under truth")
    return file, group, "" if group.startswith("talk") else truth
