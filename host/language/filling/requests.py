"""Which function fills each request's slots. A request with none needs nothing here."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from host.dialogue import meanings as m
from host.dialogue.meanings import Meaning, Scores
from host.dialogue.requests import BY_NAME, Slot
from host.language.context import DOUBTFUL, Context
from host.language.filling import company, free_text, hands, moves, seats
from host.language.spans import Span, texts

_MOST_POINTS = 20


def meanings_of(request: str, spans: Sequence[Span], context: Context) -> Scores:
    """What the chances fall short of one by is the chance that the slots are filled wrongly."""
    row = BY_NAME[request]
    return _FILLERS[request](context, spans) if row.kind else {row.meaning: 1.0}


def _about_somebody(
    meaning: Callable[..., Meaning], context: Context, spans: Sequence[Span], needed: bool = True
) -> Scores:
    named = context.players(texts(spans, Slot.PLAYER))
    if named or needed:
        return {meaning(player): chance for player, chance in named.items()}
    return {meaning(None): 1.0}


def _points(sign: int, context: Context, spans: Sequence[Span]) -> Scores:
    split, said = context.lexicon.split, texts(spans, Slot.POINTS)
    numbers = {split(str(number)).words: number for number in range(1, _MOST_POINTS + 1)}
    count = numbers.get(split(said[-1]).words) if said else 1
    meant = _about_somebody(partial(m.AdjustScore, points=sign * (count or 1)), context, spans)
    return {meaning: chance * (1 if count else DOUBTFUL) for meaning, chance in meant.items()}


def _ask(topic: m.Topic, context: Context, spans: Sequence[Span]) -> Scores:
    asked = context.expectation
    cards = context.cards(texts(spans, Slot.CARD), asked.in_play, asked.cards, asked.other_cards)
    if cards:
        return {m.AskAbout(topic, max(cards, key=cards.__getitem__)): 1.0}
    return _about_somebody(partial(m.AskAbout, topic, None), context, spans, needed=False)


def _choose_pack(context: Context, spans: Sequence[Span]) -> Scores:
    packs = filter(None, map(context.pack, texts(spans, Slot.PACK)))
    return {m.ChoosePack(pack): 1.0 for pack in [*packs][:1]}


_FILLERS: Mapping[str, Callable[[Context, Sequence[Span]], Scores]] = {
    "play": moves.play,
    "swap_card": moves.swap_card,
    "rank": moves.rank,
    "ranks": moves.ranks,
    "correct_rank": moves.correct_rank,
    "same_rank": moves.same_rank,
    "names": free_text.names,
    "rename": free_text.rename,
    "join": free_text.join,
    "theme": free_text.theme,
    "other_theme": free_text.other_theme,
    "items": free_text.items,
    "change_card": free_text.change_card,
    "spell": free_text.spell,
    "pronounce": free_text.pronounce,
    "choose_pack": _choose_pack,
    "give_point": partial(_points, 1),
    "take_point": partial(_points, -1),
    "theme_hint": free_text.theme_hint,
    "change_theme": free_text.change_theme,
    "add_card": hands.add_card,
    "drop_card": hands.drop_card,
    "join_cards": hands.join_cards,
    "split_card": hands.split_card,
    "remove": seats.remove,
    "merge_names": seats.merge_names,
    "reorder": seats.reorder,
    "swap_seats": seats.swap_seats,
    "say_name": seats.say_name,
    "reverse_hand": partial(_about_somebody, m.ReverseHand, needed=False),
    "whole_list": partial(_about_somebody, m.ReadList, needed=False),
    "about_stand_in": company.about_stand_in,
    "ask_stand_in": company.ask_stand_in,
    "play_against": company.play_against,
    "forget": company.forget,
    "choose_leader": partial(_about_somebody, m.ChooseLeader),
    "free_phone": partial(_about_somebody, m.FreePhone),
    "read_hand": partial(_about_somebody, m.ReadHand, needed=False),
    "leave": seats.leave,
    "take_over": seats.take_over,
    "step_out": partial(seats.leave, for_good=False),
    "what_was_played": partial(_ask, m.Topic.PLAYED),
    "ask_writer": partial(_ask, m.Topic.WRITER),
    "ask_rank": partial(_ask, m.Topic.RANK),
    "ask_theme": partial(_ask, m.Topic.THEME),
}
