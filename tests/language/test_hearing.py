"""Evidence into scores, with no audio. `evidence.jsonl` is Whisper's, on synthetic speech."""

from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from host import folders
from host.dialogue.attention import Attention
from host.dialogue.events import Heard
from host.dialogue.expectation import Ask, Expectation, PastTurn
from host.dialogue.meanings import Command, Dictate, NoMeaning, PlayCard
from host.dialogue.policy import Verdict, decision_on
from host.errors import BadFileError
from host.evidence import Evidence, Hypothesis, Shape, Source
from host.fitting.calibration import meant_by
from host.fitting.gathering import read_gathered
from host.language.hearing.odd_titles import or_an_odd_title
from host.language.hearing.spotter import Spotter
from host.language.language import Language
from tests.support.moments import brief
from tests.support.talk import english

EVIDENCE = Path(__file__).with_name("evidence.jsonl")
RECORDED = read_gathered(EVIDENCE)
MODEL = RECORDED[0][1].model
HAND = Expectation.for_card(["Nachos", "Plan 9 from Outer Space", "Troll 2", "Troll Hunter"])
ASKED = replace(HAND, choices=(PlayCard(HAND.cards[0]),))
CHATTING, DEEP_IN_TALK = Attention(3), Attention(7)


def judged(language, evidence, expectation):
    return decision_on(language.interpret(evidence, expectation), expectation)


def outcomes(language, change=lambda expectation, evidence: (expectation, evidence)):
    for trial, evidence in RECORDED:
        expectation, evidence = change(trial.expectation, evidence)
        meant = meant_by(english(), trial)
        decision = judged(language, evidence, expectation)
        yield decision, bool(meant), decision.options[:1] == meant


def clear(text, *others):
    return Evidence(MODEL, (Hypothesis(text, Source.PLAIN, -0.3), *others), Shape(0.8, 40))


def trusting(kind, log_odds):
    """For a rule that holds whatever the fitted weights are."""
    folders.config().mkdir(parents=True)
    entry = {MODEL: {"weights": {kind: {"bias": log_odds}}}}
    (folders.config() / "trust.yaml").write_text(yaml.safe_dump(entry))
    return Language.load("en")


def test_recorded_moves_are_mostly_taken_and_recorded_talk_is_hardly_ever_acted_on():
    found = list(outcomes(english()))
    moves = [right for _, is_move, right in found if is_move]
    assert sum(moves) > 0.75 * len(moves) > 50
    assert sum(r.verdict is Verdict.ACT and not right for r, _, right in found) <= 0.04 * len(found)


def uncalibrated(free, held, expectation):
    passes = (Hypothesis(free, Source.PLAIN), Hypothesis(held, Source.GUIDED))
    evidence = Evidence("a stranger", tuple(h for h in passes if h.text), Shape(0.6, 30))
    return judged(english(), evidence, expectation)


def test_a_model_with_no_calibration_takes_many_recorded_moves_and_hardly_a_wrong_one():
    def renamed(expectation, evidence):
        alone = len(evidence.hypotheses) == 1
        return expectation, replace(evidence, model="a stranger", clear=alone)

    acted = [right for r, _, right in outcomes(english(), renamed) if r.verdict is Verdict.ACT]
    assert len(acted) > 25
    assert acted.count(False) <= 0.05 * len(acted)


@pytest.mark.parametrize(
    ("free", "held", "expectation", "verdict"),
    [
        ("nachos", "nachos", replace(HAND, last_card=True), Verdict.ACT),
        ("three", "three", Expectation.for_rank(), Verdict.ACT),
        ("yes", "yes", replace(ASKED, attention=CHATTING), Verdict.ACT),
        ("matches", "nachos", HAND, Verdict.CONFIRM),
        ("nachos", "", HAND, Verdict.CONFIRM),
        ("matches", "nachos", ASKED, Verdict.ACT),
        ("flibber", "yes", ASKED, Verdict.CONFIRM),
        ("I guess he left", "yes", replace(ASKED, attention=DEEP_IN_TALK), Verdict.IGNORE),
        ("flibber", "yes", replace(ASKED, turns=(PastTurn("yes", False),)), Verdict.ACT),
    ],
)
def test_it_acts_when_both_passes_agree_or_the_answer_is_given_again(
    free, held, expectation, verdict
):
    assert uncalibrated(free, held, expectation).verdict is verdict


def test_a_chatting_table_is_trusted_less():
    heard = [(english().interpret(e, t.expectation), t.expectation) for t, e in RECORDED[::3]]

    def acted(attention):
        found = (decision_on(one, replace(asked, attention=attention)) for one, asked in heard)
        return sum(decision.verdict is Verdict.ACT for decision in found)

    assert acted(DEEP_IN_TALK) < acted(Attention())


@pytest.mark.parametrize("text", ["flibber", "nachos", "troll", "nachos or pretzels"])
def test_clear_speech_is_read_as_typing_is_near_misses_and_all(text):
    spoken, typed = (judged(english(), e, HAND) for e in (clear(text), Evidence.typed(text)))
    assert brief(spoken) == brief(typed)


def test_a_title_inside_a_remark_is_vetoed_however_well_it_scores():
    title = Hypothesis(HAND.cards[1].item, Source.LISTED, -6, {"prior": -60})
    guided = Hypothesis(title.text, Source.GUIDED, -6)
    assert judged(english(), clear("Plan nine from outer spice", title, guided), HAND).value
    assert not judged(english(), clear("Not plan 9 from outer space", title, guided), HAND).value


def test_a_longer_word_that_is_like_a_rank_does_not_veto_it():
    three = Hypothesis("three", Source.LISTED, -3.5, {"prior": -8, "hinted_opening": -1})
    evidence = clear("There is.", three, Hypothesis("Three", Source.GUIDED, -3.5))
    assert judged(trusting("rank", 0.5), evidence, Expectation.for_rank()).value == 3


def test_a_murmur_deep_in_talk_is_not_asked_about():
    five = Hypothesis("five", Source.LISTED, -7, {"prior": -9, "hinted_opening": -1})
    evidence, rank = (
        clear("Huh", five, Hypothesis("Five", Source.GUIDED, -7)),
        Expectation.for_rank(),
    )
    language = trusting("rank", 0.5)
    assert judged(language, evidence, rank).value == 5
    assert not judged(language, evidence, replace(rank, attention=DEEP_IN_TALK)).options


def test_hints_alone_do_not_play_a_card_of_one_syllable():
    house = Hypothesis("House", Source.LISTED, -6, {"prior": -16, "hinted_opening": -1})
    evidence = clear("Huh", house, Hypothesis("House", Source.GUIDED, -6))
    decision = judged(trusting("syllable", 1.8), evidence, Expectation.for_card(["House", "Tea"]))
    assert (decision.verdict, decision.value) == (Verdict.CONFIRM, "House")


def test_a_yes_to_the_hosts_question_needs_less_than_a_move():
    language, asked = trusting("plain", 0.8), replace(HAND, choices=(PlayCard(HAND.cards[1]),))
    yes, move = (judged(language, clear(text), asked) for text in ("Yes.", "Nachos."))
    assert (yes.verdict, move.verdict) == (Verdict.ACT, Verdict.CONFIRM)


@pytest.mark.parametrize(
    ("expectation", "log_odds", "is_heard"),
    [(Expectation(Ask.NEXT), -1, True), (HAND, -1, False), (HAND, 1, True)],
)
def test_a_word_that_was_not_asked_for_must_be_plainly_spotted(expectation, log_odds, is_heard):
    evidence, spotter = replace(clear("Flibber"), sketch=(1,)), Spotter({"next": (0, log_odds)})
    found = english().candidates(evidence, expectation, spotter)
    assert [one.meaning for one in found] == [Command.NEXT] * is_heard


def test_the_users_calibration_takes_the_place_of_the_shipped_one():
    folders.config().mkdir(parents=True)
    trust = folders.config() / "trust.yaml"
    trust.write_text(f"{MODEL}: {{language: en, weights: {{plain: {{bias: -9}}}}}}")
    assert not judged(Language.load("en"), clear("Nachos."), HAND).options
    trust.write_text(f"{MODEL}: {{language: de, weights: {{plain: {{bias: -9}}}}}}")
    assert judged(Language.load("en"), clear("Nachos."), HAND).options
    trust.write_text(f"{MODEL}: {{weights: {{plain: {{bias: high}}}}}}")
    with pytest.raises(BadFileError, match="favhost calibrate"):
        judged(Language.load("en"), clear("Nachos."), HAND)


@pytest.mark.parametrize(
    ("score", "turns", "options"),
    [
        (-4.0, (), (Dictate(("Pass the crisps",)),)),
        (-0.2, (), ()),
        (-4.0, (PastTurn("Nice one.", taken_up=False),), ()),
    ],
    ids=["unsure", "sure", "amid talk"],
)
def test_a_few_unsure_words_when_a_card_is_due_get_a_question(score, turns, options):
    heard = Hypothesis("Pass the crisps.", Source.DICTATED, score)
    due = Expectation(Ask.ITEMS, turns=turns)
    scores = or_an_odd_title(heard, {NoMeaning.TALK: 1.0}, english().context(due))
    decision = decision_on(Heard(heard.text, scores), due)
    assert decision.options == options
    assert decision.verdict is not Verdict.ACT
