"""From the end of a player's speech to the first sample of the host's reply."""

import time
from contextlib import closing
from dataclasses import dataclass

import numpy as np

from host.audio.duplex import BLOCK, BLOCKS_A_SECOND
from host.audio.samples import SPEECH_RATE, Clip
from host.bench.rig import Rig, milliseconds
from host.bench.stock import StockListener
from host.catalog.store import ModelError
from host.language.sentence import Sentence
from host.session.watcher import Watcher
from host.simulation.games import example_table
from host.simulation.manners import Manner
from host.simulation.players import Remark
from host.simulation.room import SimulatedRoom
from host.synthesis import jingles
from host.synthesis.choice import open_voice
from host.synthesis.voice import MARGIN_SECONDS

_STOCK_TURNS = 15


@dataclass
class _Exchange:
    remark: Remark
    ended: float  # the player's last sound, by the clock
    reply_seconds: float | None = None
    reply: str | None = None  # its first sentence
    cued: bool = False  # by the soft sound that says it was heard


class TimedRoom(SimulatedRoom, Watcher):
    def __init__(self) -> None:
        super().__init__(live=True)
        self.exchanges: list[_Exchange] = []

    def begin_exchange(self, remark: Remark) -> None:
        ended = self.clock_time(remark.began) + remark.clip.seconds - MARGIN_SECONDS
        self.exchanges.append(_Exchange(remark, ended))

    def play(self, cue: int, clip: Clip) -> None:
        super().play(cue, clip)
        now = time.monotonic()
        # A reply that starts while a player is still speaking belongs to the try before.
        latest = next((each for each in reversed(self.exchanges) if each.ended <= now), None)
        if latest and latest.reply_seconds is None:
            if clip.seconds == jingles.heard().seconds:
                latest.cued = True
            else:
                latest.reply_seconds = now - latest.ended

    def said(self, sentence: Sentence) -> None:
        if self.exchanges and self.exchanges[-1].reply is None:
            self.exchanges[-1].reply = sentence.text


def measure_pace(rig: Rig) -> dict[str, object]:
    """A whole game by the clock, but for stretches when the host only reads out what is ready."""
    room = TimedRoom()
    with rig.simulation(room) as simulation:
        simulation.warm_up()
        room.may_skip = lambda: simulation.console.speaking and not simulation.console.rendering
        game = simulation.play(
            example_table(),
            rig.players(),
            watchers=[room],
            manner=Manner.MIXED,
            on_remark=room.begin_exchange,
        )
    answered = [exchange for exchange in room.exchanges if exchange.reply_seconds is not None]
    bare = [exchange for exchange in answered if exchange.remark.kind == "plain"]
    ours = [exchange.reply_seconds or 0.0 for exchange in bare]
    sentences = [e.reply_seconds or 0.0 for e in answered if e.remark.kind == "sentence"]
    return {
        "reply_ms_p50": milliseconds(ours, 50),
        "reply_ms_p95": milliseconds(ours, 95),
        "stock_reply_ms_p50": milliseconds(_stock_replies(rig, bare[:_STOCK_TURNS]), 50),
        "sentence_reply_ms_p50": milliseconds(sentences, 50),
        "replies": len(answered),
        "unanswered": len(room.exchanges) - len(answered),
        "right_result": not game.differences,
    }


def _stock_replies(rig: Rig, exchanges: list[_Exchange]) -> list[float]:
    """For the same words and replies, whether it hears them right or not. Needs Whisper."""
    try:
        listener = StockListener(rig.settings, rig.language)
    except ModelError:
        return []
    times = []
    with closing(open_voice(rig.settings, rig.language.code, lambda _: None)) as voice:
        voice.render("1")  # loading is not part of a turn
        for exchange in exchanges:
            if (hearing := _stock_hearing(listener, exchange.remark)) is not None:
                began = time.monotonic()
                voice.render(exchange.reply or "")
                times.append(hearing + time.monotonic() - began)
    return times


def _stock_hearing(listener: StockListener, remark: Remark) -> float | None:
    """The silence that it sits through, and then the time that it takes to decode."""
    sound = np.pad(remark.clip.at(SPEECH_RATE).samples, (SPEECH_RATE, 2 * SPEECH_RATE))
    ended = 1 + remark.clip.seconds - MARGIN_SECONDS
    listener.reset()
    for number in range(len(sound) // BLOCK):
        began = time.monotonic()
        if listener.feed(sound[number * BLOCK : (number + 1) * BLOCK], remark.expectation):
            return (number + 1) / BLOCKS_A_SECOND - ended + time.monotonic() - began
    return None
