"""`favhost games`: the saved games, and what the host remembers of those who played them."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from host import folders
from host.cli import friends, play
from host.cli.options import settings_from
from host.dialogue import finale, narration
from host.dialogue.lines import Line, line
from host.errors import BadFileError, BadInputError
from host.language.language import Language
from host.rules.view import Phase, View
from host.storage import journal, saved_games
from host.web.keepsake import recap_html


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(action=_list)
    actions = parser.add_subparsers(metavar="ACTION")
    actions.add_parser("list", help="show the saved games, the newest first")
    recap = actions.add_parser("recap", help="show a game's tricks and scores")
    resume = actions.add_parser("resume", help="carry on with a game; takes the flags of play")
    for action, run_action in ((recap, _recap), (resume, _resume)):
        action.add_argument("game", nargs="?", type=int, metavar="NUMBER", help="default: the last")
        action.set_defaults(action=run_action)
    play.add_arguments(resume)
    recap.add_argument("--html", type=Path, metavar="FILE", help="write a page to print or send")
    stats = actions.add_parser("stats", help="show what the host remembers of each person")
    stats.add_argument("name", nargs="?", metavar="NAME", help="show all of it, for one person")
    stats.set_defaults(action=friends.show)
    forget = actions.add_parser("forget", help="erase a person from that memory")
    forget.add_argument("name", metavar="NAME")
    forget.set_defaults(action=friends.forget)


def run(arguments: argparse.Namespace) -> int:
    status: int = arguments.action(arguments)
    return status


def _list(_: argparse.Namespace) -> int:
    paths = saved_games.by_number().items()
    rows = [(str(number), journal.date_of(path), *_summary(path)) for number, path in paths]
    if not rows:
        print("There are no saved games.")
        return 0
    width = max(len(state) for _, _, state, _ in rows)
    for number, date, state, players in [("GAME", "DATE", "STATE", "PLAYERS"), *rows]:
        print(f"{number:>4}  {date:10}  {state:{width}}  {players}".rstrip())
    return 0


def _summary(path: Path) -> tuple[str, str]:
    try:
        saved = journal.load(path)
    except journal.OtherReleaseError:
        return "from a newer release", ""
    except BadFileError:
        return "damaged", ""
    view = saved.game.view
    state = (
        f"round {view.round}, trick {view.trick.number}"
        if view.trick
        else f"round {view.round}, not begun"
    )
    state = "finished" if view.phase is Phase.FINISHED else state
    flaw = ", damaged" if saved.damaged else ", from another release" if saved.foreign else ""
    return state + flaw, ", ".join(f"{player} {score}" for player, score in view.scores.items())


def _recap(arguments: argparse.Namespace) -> int:
    saved = saved_games.latest() if arguments.game is None else saved_games.numbered(arguments.game)
    if saved is None:
        raise BadInputError("there are no saved games")
    language = Language.load(settings_from(arguments).language)
    if arguments.html:
        _write_page(arguments.html, recap_html(saved.game.view, language))
        return 0
    for said in _story(saved.game.view):
        print(" ".join(sentence.text for sentence in language.render(said)))
    return 0


def _write_page(path: Path, page: str) -> None:
    try:
        if path.resolve().is_relative_to(folders.state().resolve()):
            raise BadFileError(path, None, "the host keeps its own files there; name another place")
        path.write_text(page, encoding="utf-8")
    except OSError as error:
        raise BadFileError(path, None, f"cannot write the page: {error.strerror}") from None


def _story(view: View) -> Iterator[Line]:
    for trick in view.decided:
        cards = tuple(narration.ranked(card, view) for card in trick.plays)
        yield line(
            "recap.trick",
            round=trick.round,
            number=trick.number,
            cards=cards,
            winner=trick.winner or "",
        )
    if view.phase is Phase.FINISHED:
        yield from finale.lines(view)
    else:
        yield line("recap.unfinished", scores=narration.scores(view))


def _resume(arguments: argparse.Namespace) -> int:
    arguments.resume = True
    return play.run(arguments)
