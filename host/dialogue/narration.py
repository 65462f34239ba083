"""What the host announces as the game moves on. It is told from the public view alone."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from host.dialogue import finale
from host.dialogue.lines import (
    COUNT,
    NOTHING,
    Line,
    Occasion,
    Sting,
    extra_tip,
    line,
    named,
    once,
    points,
    rank_name,
    themed,
    tip,
    zero_name,
)
from host.dialogue.meanings import CardRef
from host.dialogue.state import ref
from host.rules.cards import FAVORITE, HAND_SIZE, JOKER, ROUNDS
from host.rules.tricks import Reason
from host.rules.view import CardView, HandView, Phase, TrickView, View
from host.text import identity

OFFER_OF_LISTS = replace(once("round.offer_lists"), otherwise=NOTHING)


def developments(
    before: View, after: View, brisk: bool = False, alone: str | None = None
) -> Iterator[Line]:
    """Everything that a move has set off. Whoever plays alone hears only of their own hand."""
    if after.round > before.round:
        second = line("round.second")
        yield Line("alone.second", otherwise=second) if alone else second
        if set(after.players) != set(before.players):
            yield line("roster.now", players=after.players)
    if after.phase is Phase.READING and before.phase is not Phase.READING:
        yield from read_out(after, but_for_dictated=brisk, only=alone)
        yield from _first_tips(after, alone) if brisk else ()
    if after.phase is Phase.PLAYING and len(after.tricks) > len(before.tricks):
        yield from _lead_in(after, brisk)
    was_open = before.phase in (Phase.PLAYING, Phase.REVEALING)
    if was_open and after.phase is not Phase.PLAYING and after.tricks[-1] != before.tricks[-1]:
        yield from () if after.tricks[-1].thrown_out else _reveal(before, after)
    yield from rejudged(before, after)
    if len(after.decided) > len(before.decided):
        yield from _winner(after.tricks[-1], after, brisk)
    yield from _close(before, after, brisk, alone)


def read_out(view: View, but_for_dictated: bool = False, only: str | None = None) -> Iterator[Line]:
    """The table has heard a dictated hand already, from its holder."""
    for hand in view.hands:
        if only in (None, hand.holder) and hand.titled and not (but_for_dictated and hand.dictated):
            yield _for_the_lone_player(hand) if only else introduction(hand)
            yield line("hand.items", items=tuple(card.item for card in hand.titled))
    if not all(hand.titled for hand in view.hands):
        yield once("untitled.read_out")
    yield from () if only else [tip("tip.ask_writers")]


def introduction(hand: HandView) -> Line:
    return themed("hand.intro", hand.theme or "", holder=hand.holder, writer=hand.author)


def _for_the_lone_player(hand: HandView) -> Line:
    """They have had a theme of their own to think about since they chose this one."""
    return themed("alone.hand", hand.theme or "", writer=hand.author)


def _first_tips(view: View, alone: str | None) -> Iterator[Line]:
    """The leader needs these before the trick opens, which at the brisk pace a card does."""
    yield extra_tip("tip.tricks", count=view.tricks_per_round)
    if any(hand.titled for hand in view.hands) and not alone:
        yield tip("tip.play")


def next_leader(view: View) -> str | None:
    """While the table talks, with a trick to come in this round."""
    if view.phase is Phase.READING:
        return view.order[0]
    return view.order[1] if view.phase is Phase.TALKING and not view.round_over else None


def numbered(cards: Iterable[CardView]) -> Iterator[Line]:
    return (line("hand.numbered", number=card.number, item=card.item) for card in cards)


def title(card: CardView | CardRef, view: View) -> str | Line:
    """With its holder's name, if somebody else has played the same thing."""
    played = (play for trick in view.tricks for play in trick.plays)
    twin = any(p.holder != card.holder and identity(p.item) == identity(card.item) for p in played)
    return (
        line("card.held", holder=card.holder, item=card.item) if twin and card.item else named(card)
    )


def ranked(card: CardView, view: View) -> Line:
    return line("card.ranked", item=named(card), rank=rank_name(card.rank, view.edition))


def scores(view: View) -> tuple[Line, ...]:
    entries = []
    for score in sorted(set(view.scores.values()), reverse=True):
        players = tuple(player for player in view.scores if view.scores[player] == score)
        key = "score.entry" if len(players) == 1 else "score.shared_entry"
        entries.append(line(key, players=players, points=points(score)))
    return tuple(entries)


def standings(view: View) -> Line:
    return line("score.all", scores=scores(view))


def rejudged(before: View, after: View) -> Iterator[Line]:
    """Whose points a correction or an undo has moved."""
    if set(before.scores) - set(after.scores):
        return  # the same points have a new name on them
    touched: dict[str, None] = {}
    for old, new in zip(before.tricks, after.tricks, strict=False):
        if old.winner and new.winner != old.winner:
            touched[old.winner] = None
            if new.winner and new.winning_card:
                touched[new.winner] = None
                yield line(
                    "correction.new_winner",
                    item=named(new.winning_card),
                    winner=new.winner,
                    loser=old.winner,
                )
    for player in touched:
        yield line("score.now", player=player, points=points(after.scores[player]))


def _lead_in(view: View, brisk: bool) -> Iterator[Line]:
    if not brisk and (view.decided or any(hand.titled for hand in view.hands)):
        yield tip("tip.lead_passes" if view.decided else "tip.play")
    if view.tricks[-1].number == view.tricks_per_round:
        yield line("round.last_trick" if view.round < ROUNDS[-1] else "round.final_trick")
        yield from (
            [extra_tip("tip.leftovers")] if brisk and view.tricks_per_round < HAND_SIZE else []
        )


def _reveal(before: View, after: View) -> Iterator[Line]:
    just_complete = before.phase is Phase.PLAYING
    if just_complete and after.unrevealed:
        yield tip("tip.reveal" if after.edition.counts_to_three else "tip.reveal_in_turn")
    if just_complete and after.edition.counts_to_three:
        yield COUNT
    told = 0 if just_complete else len(_due_from_the_host(before))
    for card in _due_from_the_host(after)[told:]:
        told_now = line("reveal.card", item=card.item, rank=rank_name(card.rank, after.edition))
        yield replace(told_now, reveals=(ref(card),))
    if just_complete and after.unrevealed:
        yield once("reveal.how", zero=zero_name(after.edition))


def _due_from_the_host(view: View) -> list[CardView]:
    """The cards whose ranks the host announces. Without a count, each waits for its turn."""
    shown = (card for card in view.tricks[-1].plays if card.rank is not None)
    return [card for card in shown if view.held_by(card.holder).host_knows_ranks]


def _close(before: View, after: View, brisk: bool, alone: str | None) -> Iterator[Line]:
    round_ends = after.round_over and not before.round_over
    if round_ends and (alone or not brisk):
        yield from leftovers(after, after.round, only=alone)
    if after.phase is Phase.FINISHED and before.phase is not Phase.FINISHED:
        yield from finale.lines(after)
    elif after.phase is Phase.FINISHED and after.scores != before.scores:
        yield finale.champions(after)
    elif round_ends:
        yield line("round.over")
        yield standings(after)


def ruling(family: str, trick: TrickView, view: View) -> Line:
    """Who won a decided trick, and why."""
    card = trick.winning_card
    assert card is not None
    favorite = next((play for play in trick.plays if play.rank == FAVORITE), card)
    return line(
        f"{family if card.item and favorite.item else 'untitled'}.{trick.reason}",
        winner=card.player,
        item=card.item,
        rank=rank_name(card.rank, view.edition),
        favorite=favorite.item,
        zero=zero_name(view.edition),
    )


def _winner(trick: TrickView, view: View, brisk: bool) -> Iterator[Line]:
    card, won = trick.winning_card, ruling("win", trick, view)
    assert card is not None
    sting = Sting.UPSET if trick.reason is Reason.UPSET else None
    # Only the less obvious rulings are explained, the first time.
    occasion = Occasion.ALWAYS if trick.reason is Reason.LOWEST else Occasion.FIRST_IN_FULL
    yield replace(won, occasion=occasion, decides=True, sting=sting)
    jokers = any(play.rank == JOKER for play in trick.plays)
    if jokers and card.rank != JOKER:
        yield once("win.joker_lost", zero=zero_name(view.edition))
    if brisk and len(view.decided) == 1:  # from now on, a holder may want to play it
        yield from [] if jokers else [extra_tip("tip.joker", zero=zero_name(view.edition))]
        yield tip("tip.lead_passes")
    score = view.scores[card.player]
    told = line("score.now", player=card.player, points=points(score))
    if not view.round_over and not (brisk and score == 1):
        yield replace(line("score.tally", count=score), otherwise=told) if brisk else told


def leftovers(view: View, round_: int, only: str | None = None) -> Iterator[Line]:
    for hand in view.hands if round_ == view.round else view.all_hands:
        known = [c for c in hand.titled if c.rank is not None and c.round == round_]
        if known and only in (None, hand.holder):
            cards = tuple(ranked(card, view) for card in known)
            told = line("round.leftovers", holder=hand.holder, cards=cards)
            if only:
                told = Line("alone.leftovers", {"cards": cards}, otherwise=told)
            yield replace(told, reveals=tuple(map(ref, known)))


def call_for_leftovers(view: View) -> Line:
    plain = replace(line("round.turn_leftovers"), otherwise=NOTHING)
    if all(card.rank is not None for card in view.leftovers):
        return plain
    return Line("round.tell_leftovers", occasion=Occasion.FIRST_IN_FULL, otherwise=plain)
