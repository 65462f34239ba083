"""What the host announces as the game moves on. It is told from the public view alone."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import takewhile

from host.dialogue.lines import COUNT, Line, line, once, points, rank_name, tip, zero_name
from host.dialogue.meanings import CardRef
from host.rules.cards import FAVORITE, JOKER, LEAST_FAVORITE, ROUNDS
from host.rules.tricks import Reason
from host.rules.view import CardView, Phase, TrickView, View
from host.text import identity


def developments(before: View, after: View) -> Iterator[Line]:
    """Everything that a move has set off."""
    if after.round > before.round:
        yield line("round.second")
    if after.phase is Phase.READING and before.phase is not Phase.READING:
        yield from read_out(after)
    if after.phase is Phase.PLAYING and len(after.tricks) > len(before.tricks):
        yield from _lead_in(after)
    if before.phase in (Phase.PLAYING, Phase.REVEALING) and after.phase is not Phase.PLAYING:
        yield from _reveal(before, after)
    yield from rejudged(before, after)
    if len(after.decided) > len(before.decided):
        yield from _outcome(after)
    elif after.phase is Phase.FINISHED and after.scores != before.scores:
        yield champions(after)


def read_out(view: View) -> Iterator[Line]:
    for hand in view.hands:
        yield line("hand.intro", holder=hand.holder, writer=hand.writer, theme=hand.theme or "")
        yield line("hand.items", items=tuple(card.item for card in hand.cards))
    yield tip("tip.ask_writers")


def numbered(cards: Iterable[CardView]) -> Iterator[Line]:
    return (line("hand.numbered", number=card.number, item=card.item) for card in cards)


def title(card: CardView | CardRef, view: View) -> str | Line:
    """With its holder's name, if somebody else has played the same thing."""
    played = (play for trick in view.tricks for play in trick.plays)
    twin = any(p.holder != card.holder and identity(p.item) == identity(card.item) for p in played)
    return line("card.held", holder=card.holder, item=card.item) if twin else card.item


def ranked(card: CardView, view: View) -> Line:
    return line("card.ranked", item=card.item, rank=rank_name(card.rank, view.edition))


def scores(view: View) -> tuple[Line, ...]:
    entries = []
    for score in sorted(set(view.scores.values()), reverse=True):
        players = tuple(player for player in view.players if view.scores[player] == score)
        key = "score.entry" if len(players) == 1 else "score.shared_entry"
        entries.append(line(key, players=players, points=points(score)))
    return tuple(entries)


def standings(view: View) -> Line:
    return line("score.all", scores=scores(view))


def rejudged(before: View, after: View) -> Iterator[Line]:
    """Whose points a correction or an undo has moved."""
    if before.players != after.players:
        return  # somebody has a new name, and the same points
    touched: dict[str, None] = {}
    for old, new in zip(before.tricks, after.tricks, strict=False):
        if old.winner and new.winner != old.winner:
            touched[old.winner] = None
            if new.winner and new.winning_card:
                touched[new.winner] = None
                yield line(
                    "correction.new_winner",
                    item=new.winning_card.item,
                    winner=new.winner,
                    loser=old.winner,
                )
    for player in touched:
        yield line("score.now", player=player, points=points(after.scores[player]))


def talking_point(view: View) -> Line | None:
    """A question for the writer of the trick's most surprising card."""
    plays = view.tricks[-1].plays
    for rank, key in ((JOKER, "why.disliked"), (LEAST_FAVORITE, "why.last"), (FAVORITE, "why.top")):
        if card := next((card for card in plays if card.rank == rank), None):
            return line(key, writer=card.writer, item=card.item)
    return None


def _lead_in(view: View) -> Iterator[Line]:
    yield tip("tip.lead_passes" if view.decided else "tip.play")
    if view.tricks[-1].number == view.tricks_per_round:
        yield line("round.last_trick" if view.round < ROUNDS[-1] else "round.final_trick")


def _reveal(before: View, after: View) -> Iterator[Line]:
    just_complete = before.phase is Phase.PLAYING
    if just_complete and after.unrevealed:
        yield tip("tip.reveal" if after.edition.counts_to_three else "tip.reveal_in_turn")
    if just_complete and after.edition.counts_to_three:
        yield COUNT
    told = 0 if just_complete else len(_due_from_the_host(before))
    for card in _due_from_the_host(after)[told:]:
        yield line("reveal.card", item=card.item, rank=rank_name(card.rank, after.edition))
    if just_complete and after.unrevealed:
        yield once("reveal.how", zero=zero_name(after.edition))


def _due_from_the_host(view: View) -> list[CardView]:
    """The cards whose ranks the host announces. Without a count, each waits for its turn."""
    plays: Iterable[CardView] = view.tricks[-1].plays
    if not view.edition.counts_to_three:
        plays = takewhile(lambda card: card.rank is not None, plays)
    return [card for card in plays if view.held_by(card.holder).host_knows_ranks]


def _outcome(view: View) -> Iterator[Line]:
    yield from _winner(view.tricks[-1], view)
    if view.round_over:
        yield from _leftovers(view)
    if view.phase is Phase.FINISHED:
        yield from _highlights(view)
        yield standings(view)
        yield champions(view)
    elif view.round_over:
        yield line("round.over")
        yield standings(view)


def _winner(trick: TrickView, view: View) -> Iterator[Line]:
    card = trick.winning_card
    assert card is not None
    zero = zero_name(view.edition)
    favorite = next((play for play in trick.plays if play.rank == FAVORITE), card)
    yield line(
        f"win.{trick.reason}",
        winner=card.holder,
        item=card.item,
        rank=rank_name(card.rank, view.edition),
        favorite=favorite.item,
        zero=zero,
    )
    if card.rank != JOKER and any(play.rank == JOKER for play in trick.plays):
        yield once("win.joker_lost", zero=zero)
    if not view.round_over:
        yield line("score.now", player=card.holder, points=points(view.scores[card.holder]))


def _leftovers(view: View) -> Iterator[Line]:
    for hand in view.hands:
        if known := [card for card in hand.unplayed if card.rank is not None]:
            cards = tuple(ranked(card, view) for card in known)
            yield line("round.leftovers", holder=hand.holder, cards=cards)


def _highlights(view: View) -> Iterator[Line]:
    upsets = [t.winning_card for t in view.tricks if t.reason is Reason.UPSET and t.winning_card]
    if upsets:
        yield line("highlight.upset", player=upsets[-1].holder, item=upsets[-1].item)
    pairs = Counter((card.holder, card.writer) for t in view.tricks if (card := t.winning_card))
    (holder, writer), wins = pairs.most_common(1)[0]
    yield line("highlight.reader", holder=holder, writer=writer, points=points(wins))


def champions(view: View) -> Line:
    key = "end.champion" if len(view.winners) == 1 else "end.shared"
    return line(key, winners=view.winners)
