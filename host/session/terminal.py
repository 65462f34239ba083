"""The game on a terminal: what is said scrolls by, and a board shows how things stand."""

import threading

from rich.console import Console
from rich.live import Live
from rich.text import Text

from host.dialogue.lines import Line
from host.dialogue.policy import Verdict
from host.language.language import Language
from host.language.sentence import Sentence
from host.rules.view import Phase, View
from host.session.board import board
from host.session.transcript import Transcript
from host.session.watcher import Scene
from host.text import tidy

_HEARD_STYLES = {Verdict.ACT: "bold green", Verdict.CONFIRM: "yellow", Verdict.IGNORE: "dim"}


class Terminal(Transcript):
    """All text goes through rich's Text, so nothing a player says is taken for markup."""

    def __init__(self, language: Language, typed: bool) -> None:
        super().__init__()
        self._language = language
        self._typed = typed
        self._console = Console(highlight=False)
        # A board that stays in place would fight with the echo of typing.
        self._live = None if typed else Live(console=self._console, auto_refresh=False)
        self._lock = threading.RLock()
        self._shown: View | None = None
        self._held: View | None = None  # until the count is over
        self._speech: list[str] = []
        self._prompted = False

    def show(self, scene: Scene) -> None:
        view, shown = scene.view, self._shown
        was_playing = shown is not None and shown.phase is Phase.PLAYING
        revealed = view.phase in (Phase.REVEALING, Phase.TALKING, Phase.FINISHED)
        if self._live and was_playing and revealed and view.edition.counts_to_three:
            self._held = view
        else:
            self._draw(view)

    def heard(self, text: str, verdict: Verdict) -> None:
        self._prompted = False
        if self._held:
            self._draw(self._held)
        if not self._typed and text.strip():
            self._print(Text(f"  \u201c{tidy(text)}\u201d", _HEARD_STYLES[verdict]))
        elif self._typed and verdict is Verdict.IGNORE:
            self._print(Text(self._language.prompts.text(Line("screen.ignored")), "dim"))

    def note(self, message: str) -> None:
        self._print(Text(message))

    def prompt(self) -> None:
        self._flush_speech()
        if not self._prompted:
            self._console.print(Text("> ", "bold green"), end="")
            self._prompted = True

    def close(self) -> None:
        self._flush_speech()
        if self._live:
            self._live.stop()
        if self._prompted:
            self._console.print()

    def _caption(self, sentence: Sentence) -> None:
        self._speech.append(sentence.text)
        if self._live:
            self._flush_speech()
        if self._held and sentence.beat:
            self._draw(self._held)

    def _flush_speech(self) -> None:
        speech, self._speech = self._speech, []
        if speech:
            self._print(Text(" ".join(speech), "cyan"))

    def _draw(self, view: View) -> None:
        with self._lock:
            changed = view != self._shown
            self._shown, self._held = view, None
            if not (changed and view.all_hands):
                return
            if self._live:
                self._live.start()
                self._live.update(board(view, self._language), refresh=True)
            elif view.has_cards:
                self._make_room()
                self._console.print(board(view, self._language))

    def _print(self, text: Text) -> None:
        with self._lock:
            self._make_room()
            self._console.print(text)

    def _make_room(self) -> None:
        if self._prompted:  # news from a phone, while the keyboard is waiting
            self._console.print()
            self._prompted = False
