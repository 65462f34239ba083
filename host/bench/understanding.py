"""Whether people are understood as they talk: on lines that no fitting or tuning has seen."""

import itertools
import os
import time
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path

from host.audio.samples import SPEECH_RATE
from host.bench.corpus import percent
from host.bench.lines import BlindLine, blind_lines
from host.bench.rig import Rig, milliseconds
from host.bench.usage import usage
from host.dialogue.events import Heard
from host.dialogue.meanings import Command, Query
from host.dialogue.policy import Verdict, decision_on
from host.errors import BadFileError
from host.language.language import Language
from host.recognition.recogniser import open_recogniser
from host.session.voice.recordings import hear_clip
from host.simulation.distortion import padded
from host.storage.settings import Settings
from host.storage.spreadsheets import read_rows
from host.worker import Worker

_PATIENCE_SECONDS = 300
_ASSISTANT_INTENTS = {
    "yes": (Command.YES,),
    "no": (Command.NO,),
    "repeat": (Query("repeat"),),
    "change_volume": (Command.LOUDER, Command.SOFTER),
    "change_speed": (Command.FASTER, Command.SLOWER),
}


@dataclass(frozen=True)
class Response:
    line: BlindLine
    at_once: bool
    after_a_yes: bool
    changed: bool  # the game, with no question
    asked: bool
    answered: bool


def measure_understanding(rig: Rig) -> dict[str, object]:
    lines = list(blind_lines(rig.language))
    seconds: list[float] = []

    def typed(line: BlindLine) -> Heard:
        began = time.perf_counter()
        heard = line.before.hearing(line.text)
        seconds.append(time.perf_counter() - began)
        return heard

    rig.language.warm_up()
    figures = summary([outcome(line, typed(line)) for line in lines])
    figures |= {
        "ms_a_turn_p50": milliseconds(seconds, 50),
        "ms_a_turn_p95": milliseconds(seconds, 95),
    }
    with closing(Worker("bench", _weigh, rig.settings)) as worker:
        figures["memory_mb"] = round(worker.receive(_PATIENCE_SECONDS))
    spoken = list(_spoken(rig, [line for line in lines if line.means in ("play", "rank")]))
    figures |= {
        "spoken_moves": len(spoken),
        "spoken_right_at_once": percent(o.at_once for o in spoken),
        "spoken_right_or_after_a_yes": percent(o.at_once or o.after_a_yes for o in spoken),
        "spoken_wrong_change": percent(o.changed and not o.at_once for o in spoken),
    }
    if rig.corpus and (path := rig.corpus / "text" / "requests.csv").exists():
        # The even rows are for tuning.
        taken = [right for _, right in assistant_requests(lines, path)][1::2]
        figures |= {"real_requests": len(taken), "real_requests_right": percent(taken)}
    return figures


def outcome(line: BlindLine, heard: Heard) -> Response:
    before = line.before.step.state
    after, decision = line.before.given(heard), decision_on(heard, line.before.step.expectation)
    choices = () if line.means in ("yes", "no") else after.step.state.exchange.choices
    acted = decision.verdict is Verdict.ACT or bool(after.reply)
    at_once = bool(decision.options and acted and not choices) and line.is_met_by(
        decision.options[0], after
    )
    confirmed = len(choices) == 1 and line.is_met_by(
        choices[0], after.given(Heard.surely(Command.YES))
    )
    changed = after.step.state.game is not before.game
    return Response(line, at_once, confirmed, changed, bool(choices), bool(after.reply))


def summary(outcomes: list[Response]) -> dict[str, object]:
    talk = [o for o in outcomes if o.line.means == "talk"]
    requests = [o for o in outcomes if o.line.means != "talk"]
    return {
        "requests": len(requests),
        "right_at_once": percent(o.at_once for o in requests),
        "right_or_after_a_yes": percent(o.at_once or o.after_a_yes for o in requests),
        "wrong_change": percent(o.changed and not o.at_once for o in requests),
        "remarks": len(talk),
        "remarks_acted_on": percent(o.answered and not o.asked for o in talk),
        "remarks_asked_about": percent(o.asked for o in talk),
    }


def assistant_requests(lines: list[BlindLine], path: Path) -> Iterator[tuple[str, bool]]:
    """Each is said while the host waits for a yes or a no."""
    asking = next(line.before for line in lines if line.means == "yes")
    for number, (text, intent) in read_rows(path, ("text", "intent")):
        if not (meanings := _ASSISTANT_INTENTS.get(intent)):
            raise BadFileError(path, number, f"an intent is one of {', '.join(_ASSISTANT_INTENTS)}")
        yield text, any(meaning in meanings for meaning in asking.decision(text).options[:1])


def _weigh(connection: Connection, settings: Settings) -> None:
    """What the reader and the phonemiser add to a host that is listening."""
    language = Language.load(settings.language)
    before = usage(os.getpid()).memory_mb
    language.warm_up()
    connection.send(usage(os.getpid()).memory_mb - before)


def _spoken(rig: Rig, lines: Iterable[BlindLine]) -> Iterator[Response]:
    with open_recogniser(rig.settings, lambda _: None, dictation=False) as recogniser:
        for line, speak in zip(lines, itertools.cycle(rig.unseen_voices.values())):
            clip = padded(speak(line.text).at(SPEECH_RATE).samples)
            heard = hear_clip(recogniser, rig.language, clip, line.before.step.expectation)
            yield outcome(line, heard)
