"""Whole set-ups and whole first tricks, with all their talk, played by players who react."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path

from host.bench import chatting
from host.bench.corpus import percent
from host.bench.rig import Rig
from host.bench.scenes import FOR_REPORTING, FOR_TUNING, Result, Try, play_scenes
from host.bench.spoken_tricks import measure_spoken_tricks
from host.language.language import Language
from host.storage.decoding import read_text

_FREE_TEXT = ("names", "theme", "take_theme", "other_theme", "cards")
_STRETCHES = 12  # at each of the three questions
_PHASES = {"set-up": ("names", "theme", "items"), "play": ("card", "rank", "after")}

_log = logging.getLogger(__name__)


def measure_evening(rig: Rig) -> dict[str, object]:
    """Whoever reads the reporting set's failures has spoilt it, so they are only logged."""
    tables = sorted((rig.corpus / "players").glob("table-*.tsv")) if rig.corpus else []
    half = len(tables) // 2
    reported, unseen = measure_set(rig.language, FOR_REPORTING, tables[half:])
    tuned, failures = measure_set(rig.language, FOR_TUNING, tables[:half])
    for failure in unseen:
        _log.debug("%s", failure)
    rows = {name: {"reporting": reported[name], "tuning": tuned[name]} for name in reported}
    return {
        "figures": rows,
        "failures in the tuning set": dict(enumerate(failures, 1)),
        "the reporting set's tricks, spoken": measure_spoken_tricks(rig, FOR_REPORTING),
    }


def measure_set(
    language: Language, path: Path, tables: Sequence[Path]
) -> tuple[dict[str, object], list[str]]:
    setups, tricks = play_scenes(language, path)
    tries = [one for scene in (*setups, *tricks) for one in scene]
    requests = [one for one in tries if one.means != "talk"]
    remarks = [one for one in tries if one.means == "talk"]
    free_text = [one for one in requests if one.means in _FREE_TEXT]

    def share(some: Sequence[Try], result: Result) -> float:
        return percent(one.result is result for one in some)

    flows = [[one.result for one in trick if not one.is_aside] for trick in tricks]
    figures: dict[str, object] = {
        "names, themes and dictation": len(free_text),
        "of those, right at once (%)": share(free_text, Result.RIGHT),
        "all requests": len(requests),
        "of all, right at once (%)": share(requests, Result.RIGHT),
        "requests that changed the game wrongly (%)": share(requests, Result.WRONG),
        "requests never understood (%)": share(requests, Result.STUCK),
        "remarks": len(remarks),
        "remarks that changed the game (%)": share(remarks, Result.WRONG),
        "remarks that drew a reply (%)": share(remarks, Result.BUTTED_IN),
        "tricks": len(tricks),
        "tricks with any wrong move": sum(Result.WRONG in flow for flow in flows),
        "tricks with no repeat, question or word to the talk": sum(
            {*flow} == {Result.RIGHT} for flow in flows
        ),
    }
    stretches, at = [*_stretches(tables)], chatting.phases(language)
    figures["stretches of real talk, in set-up and again in play"] = 3 * len(stretches)
    for name, phases in _PHASES.items():
        tallies = (chatting.tally(at[phase], stretches, chatting.typed) for phase in phases)
        spoilt = sum(int(tally["spoilt"]) for tally in tallies) if stretches else None
        figures[f"stretches that changed the game in {name}"] = spoilt
    return figures, [str(one) for one in tries if one.result is not Result.RIGHT]


def _stretches(tables: Sequence[Path]) -> Iterator[list[str]]:
    """Each line of a table's file is a speaker, a tab and a turn."""
    turns = [line.partition("\t")[2] for path in tables for line in read_text(path).splitlines()]
    stride = len(turns) // _STRETCHES
    for start in range(0, stride * _STRETCHES, stride) if stride >= chatting.TURNS else ():
        yield turns[start : start + chatting.TURNS]
