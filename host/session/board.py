"""Hands, the turn and the score, drawn with rich."""

from rich import box
from rich.table import Table
from rich.text import Text

from host.dialogue.lines import line, points
from host.language.language import Language
from host.rules.cards import HAND_SIZE
from host.rules.view import CardView, HandView, View


def board(view: View, language: Language) -> Table:
    trick = view.trick.number if view.trick else 1
    title = line("screen.title", round=view.round, trick=trick, tricks=view.tricks_per_round)
    table = Table(title=Text(language.prompts.text(title), "bold"), box=box.ROUNDED, expand=True)
    hands = [view.held_by(player) for player in view.players]
    for hand in hands:
        table.add_column(_heading(hand, view, language), ratio=1, overflow="fold")
    table.add_row(*(_theme(hand, language) for hand in hands), end_section=True)
    for place in range(HAND_SIZE):
        table.add_row(*(_card(h.cards[place], view) if h.cards[place:] else "" for h in hands))
    return table


def _heading(hand: HandView, view: View, language: Language) -> Text:
    player = hand.holder
    mark = "\u25b6 " if player == view.turn else "\u2605 " if player in view.winners else ""
    score = language.prompts.text(points(view.scores[player]))
    return Text.assemble((mark + player, "bold yellow" if mark else "bold"), "\n", (score, "green"))


def _theme(hand: HandView, language: Language) -> Text:
    theme = line("screen.theme", writer=hand.author, theme=hand.theme or "\u2026")
    return Text(language.prompts.text(theme), "italic magenta")


def _card(card: CardView, view: View) -> Text:
    style = "dim strike" if card.played else ""
    if view.trick and card in view.trick.plays:
        style = "bold black on green" if card == view.trick.winning_card else "bold reverse"
    rank = "" if card.rank is None else f" [{card.rank}]"
    return Text.assemble(
        (f"{card.number} ", "dim"), (card.item or "\u2026", style), (rank, "bold yellow")
    )
