"""Whatever is meant at a brisk table on paper: no crash, no gap in a sentence, and a way on."""

import random

import pytest

from host.dialogue import actions, requests
from host.dialogue import meanings as m
from host.dialogue.expectation import Ask
from host.dialogue.meanings import Command
from host.rules.editions import ENGLISH, SECOND
from host.rules.game import Game
from host.rules.view import Phase
from host.session.watcher import scene_of
from tests.dialogue.test_alone import seated
from tests.support.paper import named, ranks
from tests.support.talk import english

ENDINGS = (Command.QUIT, Command.NEW_GAME, Command.FINISH_NOW)


def way_on(evening, dice):
    asked, fresh = evening.step.expectation, f"thing {dice.random()}"
    if asked.held:
        return Command.NEXT
    if asked.choices:
        return dice.choice((Command.YES, Command.NO))
    if asked.ask is Ask.CARD:
        return m.PlayCard(dice.choice(asked.cards)) if asked.cards else Command.NEXT
    if asked.ask is Ask.RANK:
        return ranks(dice.choice(asked.ranks))
    if asked.ask is Ask.THEME and dice.random() < 0.5:
        return m.OfferTheme(fresh)
    if asked.ask in (Ask.ITEMS, Ask.SPELLING):
        return m.Dictate((fresh, f"{fresh} too")[:: dice.choice((-1, 2))])
    if asked.ask is Ask.NAMES:
        return m.AddPlayers((f"Zed{dice.randrange(999)}",))
    return Command.YES if asked.ask in (Ask.THEME, Ask.YES_OR_NO) else Command.NEXT


def anything(evening, dice):
    asked, text = evening.step.expectation, f"word {dice.randrange(9)}"
    one, other = (dice.choice(asked.players or ["Ana"]) for _ in range(2))
    meanings = [
        *(row.meaning for row in requests.TABLE if not row.kind and row.meaning not in ENDINGS),
        *[Command.UNDO, Command.DONE] * 5,
        *(m.RemovePlayers((one,)), m.Reorder((one, other)), m.SwapSeats(one, other)),
        *(m.ChangeTheme(one), m.ChangeTheme(None, text), m.ReverseHand(one), m.ReadHand(None)),
        *(m.AddCards((text,)), m.DropCard(None), m.Arrival(text), m.Departure(one)),
        *(m.TakeOver(text, one), m.ReadList(one), m.Forget(one), m.PlayAgainst(("Otto",))),
        *(m.AboutStandIn(None), m.AskStandIn(None), m.AdjustScore(one, -1)),
        *(m.RenamePlayer(one, text), m.AskAbout(dice.choice([*m.Topic]), None, one)),
    ]
    cards = [card for card in (*asked.cards, *asked.other_cards) if card.item]
    if cards:
        card, second = dice.choice(cards[:7]), dice.choice(cards[:7])
        meanings += [m.DropCard(card), m.SplitCard(card, (text, "half")), m.ChangeCard(card, text)]
        meanings += [m.JoinCards(card, second, text), m.Instead(m.PlayCard(card))]
    live = {*map(id, requests.listened_for(asked).values())}
    meanings = [each for each in meanings if id(requests.row_for(each, asked.ask)) in live]
    if asked.dictated and asked.ask in (Ask.CARD, Ask.NEXT):
        meanings += [m.PlayUnheard(text)] * 4
    return dice.choice([each for each in meanings if not isinstance(each, m.Query)] * 4 + meanings)


@pytest.mark.parametrize("seed", range(12))
def test_a_game_gets_to_its_end_whatever_is_asked_on_the_way(seed):
    dice = random.Random(seed)
    start = named if seed < 9 else seated
    evening = start(edition=(SECOND, ENGLISH)[seed % 2], practice=english().practice_hands)
    for turn in range(900):
        if turn < 250 and dice.random() < 0.4:
            taps = [
                a.meaning for a in actions.available(evening.step.state) if a.meaning not in ENDINGS
            ]
            if taps and dice.random() < 0.1:
                evening.tap(dice.choice(taps))
            else:
                evening.meant(anything(evening, dice))
        else:
            evening.meant(way_on(evening, dice))
        scene_of(evening.step, turn)
        assert not any(gap in f" {evening.said}" for gap in ("  ", " .", " ,", " ?")), evening.said
        if evening.view.phase is Phase.FINISHED or evening.step.over:
            game = evening.step.state.game
            assert Game.new(game.seed, game.view.edition, game.moves).view == game.view
            return
    raise AssertionError(f"stuck at {evening.ask}: {evening.transcript[-4:]}")
