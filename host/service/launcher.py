"""Putting a session together: the saved game, the phones and whoever is looking on."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from host.dialogue import manager
from host.dialogue.delivery import Pace
from host.dialogue.events import Invitation
from host.dialogue.handlers.evening import Plan
from host.dialogue.lines import line
from host.dialogue.meanings import Meaning
from host.errors import BadFileError, HostError
from host.language.language import Language
from host.language.sentence import Sentence
from host.session.befriending import Befriender
from host.session.console import Console
from host.session.loop import Outcome, Session
from host.session.remembering import Rememberer
from host.session.saving import Saver
from host.session.watcher import Scene, Watcher
from host.storage import journal, saved_games
from host.storage.friends import load_friends
from host.storage.preferences import load_preferences
from host.storage.settings import Settings

if TYPE_CHECKING:
    from host.web.server import Phones


@dataclass(frozen=True)
class Launcher:
    settings: Settings
    language: Language
    plan: Plan
    watchers: Sequence[Watcher] = ()
    game: int | None = None  # the number of the saved game to resume, if not the last
    pace: Pace | None = None  # from the command line, which outranks what is remembered

    def host(
        self,
        console: Console,
        display: Watcher,
        remember: bool = True,
        deserted_after: float | None = None,
    ) -> Outcome:
        """Host games until the table leaves. `remember` brings in what was played before."""
        with (
            closing(journal.Journal()) as book,
            closing(_PhonesOnDemand(self.settings, self.language, display.note)) as phones,
        ):
            plan, saved = self._with_memory(book, display) if remember else (self.plan, None)
            plan, watchers = self._with_preferences(plan)
            if self.settings.phones:
                plan = _with_phones(plan, phones, display, must_work=deserted_after is None)
            session = Session(
                self.language,
                manager.start(plan),
                console,
                watchers=[*watchers, display, phones],
                saver=Saver(book, saved),
                open_phones=phones.open,
                deserted_after=deserted_after,
            )
            phones.deliver_to(session.post)
            return session.run()

    def _with_preferences(self, plan: Plan) -> tuple[Plan, Sequence[Watcher]]:
        if not plan.live:
            return plan, self.watchers
        set_pace = Pace(self.settings.pace)
        kept = load_preferences(set_pace)
        delivery = replace(kept.delivery, pace=self.pace or kept.delivery.pace)
        chosen = replace(
            plan, delivery=delivery, chosen_by_voice=kept.packs, readings=kept.readings
        )
        chosen = replace(chosen, company=replace(plan.company, friends=load_friends()))
        return chosen, [*self.watchers, Rememberer(set_pace), Befriender()]

    def _with_memory(
        self, book: journal.Journal, display: Watcher
    ) -> tuple[Plan, journal.SavedGame | None]:
        plan = replace(self.plan, recent_themes=journal.recent_themes())
        if plan.table and not (plan.resume or plan.live):
            return plan, None
        try:
            saved = saved_games.latest() if self.game is None else saved_games.numbered(self.game)
            if saved:
                book.claim(saved.path)
        except journal.GameInUseError:
            if plan.resume:
                raise
            return plan, None
        except BadFileError as error:
            if self.game is not None:
                raise
            display.note(str(error))
            foreign = isinstance(error, journal.OtherReleaseError)
            notice = line("journal_foreign") if foreign else line("journal_lost")
            return replace(plan, notices=(notice,)), None
        if saved and plan.resume and plan.table:
            display.note("Resuming the saved game, so the table file is not used.")
            plan = replace(plan, notices=(line("recap.table_unused"),))
        if not plan.resume:
            book.close()  # it is only on offer
        if saved is None and plan.resume:
            display.note("There is no saved game to resume, so this is a new one.")
        return replace(plan, last_game=saved.game if saved else None), saved


def _with_phones(plan: Plan, phones: "_PhonesOnDemand", display: Watcher, must_work: bool) -> Plan:
    try:
        return replace(plan, invitation=phones.open())
    except HostError as error:
        if must_work:
            raise
        display.note(str(error))
        return replace(plan, notices=(*plan.notices, line("phones.failed")))


class _PhonesOnDemand(Watcher):
    """The web server is imported and started only once somebody asks for phones."""

    def __init__(self, settings: Settings, language: Language, note: Callable[[str], None]) -> None:
        self._language = language
        self._settings = settings
        self._note = note
        self._server: Phones | None = None
        self._scene: Scene | None = None
        self._post: Callable[[Meaning], None] | None = None

    def deliver_to(self, post: Callable[[Meaning], None]) -> None:
        """No phone can tap before this, since none has been shown a scene."""
        self._post = post

    def open(self) -> Invitation:
        from host.web.server import Phones

        self._server = self._server or Phones(self._settings, self._tapped, self._language)
        served = self._server.open()
        if self._scene:
            self._server.show(self._scene)
        self._note(
            f"{served.qr}\nPhones: {served.url} (room code {served.code})\n"
            f"Table screen: {served.table_url}"
        )
        return Invitation(served.address, served.code, self._server.returning)

    def show(self, scene: Scene) -> None:
        self._scene = scene
        if self._server:
            self._server.show(scene)

    def said(self, sentence: Sentence) -> None:
        if self._server:
            self._server.said(sentence)

    def close(self) -> None:
        if self._server:
            self._server.close()

    def _tapped(self, meaning: Meaning) -> None:
        if self._post:
            self._post(meaning)
