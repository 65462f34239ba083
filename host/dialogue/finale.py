"""What the host says when a game is over."""

from collections.abc import Iterator
from dataclasses import replace

from host.dialogue import findings
from host.dialogue.findings import Finding, Overlap, Read, Surprise, Twist
from host.dialogue.lines import NOTHING, Line, Sting, line, points, rank_name, themed
from host.dialogue.state import ref
from host.rules.cards import JOKER
from host.rules.view import HandView, View

_LONG_STANDINGS = 5  # places, which leave time for only two findings


def lines(view: View) -> Iterator[Line]:
    """The findings, the standings from last to first, and the champion."""
    if view.decided:
        yield from found(view)
        yield _if_worded(line("finale.standings"))
        for standing in reversed(findings.standings(view)):
            key = "score.entry" if len(standing.players) == 1 else "score.shared_entry"
            entry = line(key, players=standing.players, points=points(standing.points))
            yield replace(line("score.all", scores=(entry,)), places=standing.players)
    yield champions(view)


def champions(view: View) -> Line:
    if not (winners := findings.champions(view)):
        return line("finale.no_winner")
    key = "end.champion" if len(winners) == 1 else "end.shared"
    return replace(line(key, winners=winners), decides=True, places=winners, sting=Sting.WIN)


def found(view: View) -> tuple[Line, ...]:
    most = 2 if len(findings.standings(view)) >= _LONG_STANDINGS else 3
    return tuple(_if_worded(_told(finding, view)) for finding in findings.findings(view, most))


def whole_list(view: View, writer: str) -> list[Line]:
    told = [said for hand in findings.lists_of(view, writer) for said in _listed(hand, view)]
    return [replace(said, lists_of=writer) for said in told] or [
        line("finale.no_list", writer=writer)
    ]


def number_ones(view: View) -> list[Line]:
    cards = findings.number_ones(view)
    told = []
    for writer in dict.fromkeys(card.author for card in cards):
        theirs = [card for card in cards if card.author == writer]
        said = line("finale.number_ones", writer=writer, items=tuple(c.item for c in theirs))
        told.append(replace(said, reveals=tuple(map(ref, theirs)), lists_of=writer))
    return told or [line("finale.no_number_ones")]


def _listed(hand: HandView, view: View) -> Iterator[Line]:
    cards = findings.best_first(hand)
    yield themed("finale.list", hand.theme or "", writer=hand.author)
    if len(cards) == len(hand.cards) and cards[-1].rank == JOKER:
        *favorites, dislike = (card.item for card in cards)
        said = line("finale.in_order", favorites=tuple(favorites), dislike=dislike)
    else:
        ranked = (
            line("card.ranked", item=c.item, rank=rank_name(c.rank, view.edition)) for c in cards
        )
        said = line("finale.in_part", cards=tuple(ranked))
    yield replace(said, reveals=tuple(map(ref, cards)))


def _told(finding: Finding, view: View) -> Line:
    match finding:
        case Read(reader, writer):
            return line(f"finding.{_kind_of_read(finding, view)}", reader=reader, writer=writer)
        case Overlap(better, worse):
            kind = ("both_like", "clash", "both_dislike")[[better.rank, worse.rank].count(JOKER)]
            return line(f"finding.{kind}", one=better.author, other=worse.author, item=better.item)
        case Surprise(twist, card):
            rank = rank_name(card.rank, view.edition)
            said = line(
                f"finding.{twist}",
                holder=card.player,
                writer=card.author,
                item=card.item,
                rank=rank,
            )
            if twist is Twist.UPSET:
                return replace(
                    said, otherwise=line("highlight.upset", player=card.player, item=card.item)
                )
            return said


def _kind_of_read(read: Read, view: View) -> str:
    """The host's own choices are not measured, so among stand-ins nobody is called the best."""
    if not view.scores.get(read.reader):
        return "unlucky_read"
    if read.is_perfect:
        return "perfect_read"
    is_contest = not any(card.by_host for trick in view.tricks for card in trick.plays)
    return "best_read" if is_contest else "good_read"


def _if_worded(said: Line) -> Line:
    """A language that lacks the line does without it."""
    return replace(said, otherwise=said.otherwise or NOTHING)
