"""The real Whisper, on synthetic speech, by the microphone's path."""

from dataclasses import replace
from itertools import product

import pytest

from host.audio.samples import Clip
from host.dialogue.expectation import Ask, Expectation
from host.dialogue.meanings import CardRef, Command, Dictate, PlayCard, Query, RankClaim, SayRanks
from host.dialogue.policy import Verdict, decision_on
from host.language.language import Language
from host.session.voice.recordings import hear_clip
from tests.support import sounds
from tests.support.recogniser import whisper_recogniser
from tests.support.speech import spoken

recogniser = whisper_recogniser(dictation=True)

ENGLISH = Language.load("en")
FILMS = Expectation.for_card(["Troll 2", "Plan 9 from Outer Space", "Sharknado", "Jaws", "Tremors"])
RANK = Expectation.for_rank()


@pytest.fixture
def hear(recogniser):
    def hear_(said, expectation):
        clip = spoken(said) if isinstance(said, str) else said
        return decision_on(hear_clip(recogniser, ENGLISH, clip, expectation), expectation)

    return hear_


def card(number):
    return PlayCard(FILMS.cards[number - 1])


def ranks(*values):
    return SayRanks(tuple(map(RankClaim, values)))


@pytest.mark.parametrize(
    ("said", "expectation", "meaning"),
    [
        ("Sharknado.", FILMS, card(3)),
        ("Plan nine.", FILMS, card(2)),
        ("I'll go with Tremors.", FILMS, card(5)),
        ("Card four.", FILMS, card(4)),
        ("Two.", RANK, ranks(2)),
        ("The joker.", RANK, ranks(0)),
        ("It was a five.", RANK, ranks(5)),
        ("Three, five, two.", replace(RANK, cards=FILMS.cards[:3]), ranks(3, 5, 2)),
        ("Next.", Expectation(Ask.NEXT), Command.NEXT),
        ("Yes.", replace(FILMS, choices=(card(1),)), Command.YES),
        ("Whose turn is it?", FILMS, Query("whose_turn")),
    ],
)
def test_a_clear_move_is_acted_on(hear, said, expectation, meaning):
    reading = hear(said, expectation)
    assert (reading.verdict, reading.options) == (Verdict.ACT, (meaning,))


def test_a_title_that_only_the_hints_can_make_out_is_at_least_asked_about(hear):
    assert hear("I'll go with Troll two.", FILMS).options == (card(1),)


@pytest.mark.parametrize(
    "room",
    [
        lambda clip: sounds.scaled(clip, 0.01),
        lambda clip: sounds.scaled(clip, 12),
        sounds.reverberant,
        sounds.in_babble,
    ],
    ids=["quiet", "clipped", "reverberant", "babble"],
)
def test_a_card_is_heard_in_a_bad_room(hear, room):
    assert hear(room(spoken("Plan nine from outer space.")), FILMS).options == (card(2),)


@pytest.mark.parametrize(
    ("said", "expectation"),
    [
        ("Why would anybody like Sharknado?", FILMS),
        ("Jaws or Tremors.", FILMS),
        ("Not Plan nine from outer space.", FILMS),
        ("We stayed there for three days.", RANK),
        ("See you next week.", Expectation(Ask.NEXT)),
    ],
)
def test_talk_about_a_move_is_ignored(hear, said, expectation):
    assert hear(said, expectation).verdict is Verdict.IGNORE


@pytest.mark.parametrize("sound", [sounds.hiss, sounds.music, sounds.cough, sounds.clatter])
@pytest.mark.parametrize("expectation", [RANK, Expectation(Ask.ITEMS)], ids=["rank", "items"])
def test_other_sounds_are_no_move(hear, sound, expectation):
    assert hear(sound(), expectation).verdict is Verdict.IGNORE


@pytest.mark.parametrize(("said", "rank"), [("Four.", 4), ("Five.", 5), ("Three.", 3)])
def test_a_rank_in_a_voice_as_high_as_a_childs_is_heard(hear, said, rank):
    clip = spoken(said, "slt", speed=0.8)
    assert hear(Clip(clip.samples, round(clip.rate * 1.5)), RANK).value == rank


def test_a_shown_rank_is_not_bent_into_an_open_one(hear):
    assert hear("Four.", replace(RANK, ranks=(1, 5))).value == 4


def test_another_hands_card_is_not_bent_into_a_playable_one(hear):
    other = CardRef(1, "Ben", 1, "Troll Hunter")
    assert hear("Troll Hunter.", replace(FILMS, other_cards=(other,))).value == "Troll Hunter"


def test_the_hints_do_not_choose_between_two_titles_that_start_alike(hear):
    reading = hear("Banana.", Expectation.for_card(["Banana bread", "Banana split", "Tea"]))
    assert (reading.verdict, len(reading.options)) == (Verdict.CONFIRM, 2)


def test_a_rank_may_come_with_its_cards_name(hear):
    (said,) = hear("Tremors was a three.", replace(RANK, cards=FILMS.cards[3:])).options
    assert said == SayRanks((RankClaim(3, FILMS.cards[4]),))


TRICK = tuple(CardRef(1, *card) for card in [("Ana", 1, "Paddle boarding"), ("Ben", 2, "Falafel")])
DECIDED = Expectation(Ask.NEXT, in_play=TRICK, players=("Ana", "Ben"))


def test_ranks_with_a_name_are_often_heard_in_a_crowd_and_never_recorded_wrongly(hear):
    claims = {
        "Falafel was a two.": RankClaim(2, TRICK[1]),
        "Paddle boarding was the joker.": RankClaim(0, TRICK[0]),
        "Ben was three.": RankClaim(3, player="Ben"),
    }
    trials = list(product(claims, ["slt", "awb"]))
    readings = [hear(sounds.in_babble(spoken(*trial)), DECIDED) for trial in trials]
    meant = [(SayRanks((claims[said],)),) for said, _ in trials]
    missed = [r for r, options in zip(readings, meant, strict=True) if r.options != options]
    assert len(missed) <= 3
    assert all(reading.verdict is not Verdict.ACT for reading in missed)


def test_most_cards_numbers_are_heard_in_a_crowd_and_no_wrong_card_is_played(hear):
    trials = list(product(range(1, 6), ["slt", "awb"]))
    readings = [hear(sounds.in_babble(spoken(f"Card {n}.", voice)), FILMS) for n, voice in trials]
    missed = [r for r, (n, _) in zip(readings, trials, strict=True) if r.options != (card(n),)]
    assert len(missed) <= 3
    assert all(reading.verdict is not Verdict.ACT for reading in missed)


@pytest.mark.parametrize("voice", ["slt", "awb"])
def test_ranks_with_names_that_whisper_cannot_spell_are_heard_in_one_breath(hear, voice):
    cards = Expectation.for_card(["Osaka", "Quesadilla", "Chopin"]).cards
    said = spoken("Quesadilla was a four, Osaka was two, Chopin was the joker.", voice)
    claims = (RankClaim(4, cards[1]), RankClaim(2, cards[0]), RankClaim(0, cards[2]))
    (heard,) = hear(said, replace(RANK, cards=cards, in_play=cards)).options
    assert len(heard.claims) >= 2  # the host asks for one that it missed
    assert {*heard.claims} <= {*claims}


def test_opinions_of_two_cards_are_not_bent_into_their_ranks(hear):
    said = "Falafel was lovely, paddle boarding was cold."
    assert hear(said, replace(RANK, cards=TRICK, in_play=TRICK)).verdict is Verdict.IGNORE


@pytest.mark.parametrize("opinion", ["awful", "too easy", "fun", "a fine choice"])
def test_an_opinion_of_a_card_is_not_bent_into_its_rank(hear, opinion):
    assert hear(f"Falafel was {opinion}.", DECIDED).verdict is Verdict.IGNORE


def test_a_card_stored_misspelt_is_played_by_its_real_name(hear):
    hand = Expectation.for_card(["Loom heaven", "Harkasson", "Chess"])
    assert hear("Gloomhaven.", hand).value == "Loom heaven"


def test_a_title_cannot_pass_for_one_of_the_models_control_tokens(hear):
    hand = Expectation.for_card(["<|startoftranscript|>", "...", "🦈", "Sharknado"])
    assert hear("Sharknado.", hand).value == "Sharknado"


def test_a_list_is_taken_down_with_the_packs_spellings(hear):
    expectation = Expectation(Ask.ITEMS, theme="Board games", examples=("Carcassonne", "Azul"))
    (dictated,) = hear("Monopoly, Carcassonne, chess.", expectation).options
    assert isinstance(dictated, Dictate)
    assert [item.lower() for item in dictated.items] == ["monopoly", "carcassonne", "chess"]
