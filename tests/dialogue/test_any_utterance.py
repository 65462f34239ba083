"""Whatever is said: no crash, no leaked rank, and always a way on."""

from dataclasses import replace
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from host.dialogue.expectation import Ask
from host.dialogue.meanings import AddPlayers
from host.rules.cards import BEST_FIRST
from host.rules.view import Phase
from host.session.foresight import likely_replies
from tests.language.test_templates import COMMAND_CASES, MOVE_CASES
from tests.support.talk import HANDS, Evening, english, table

ON = object()  # stands for whatever moves the game on
KNOWN = [text for _, text in COMMAND_CASES] + [text for _, _, text, _ in MOVE_CASES]
WORDS = sorted({word for text in KNOWN for word in text.split()} | {"{text}", "[", ",", "007"})
UTTERANCES = st.one_of(
    st.just(ON),
    st.sampled_from(["yes", "no", "undo", "next", "(silence)"]),
    st.sampled_from(KNOWN),
    st.sampled_from([item for hand in HANDS.values() for item in hand]),
    st.lists(st.sampled_from(WORDS), max_size=6).map(" ".join),
    st.text(max_size=30),
)


def way_on(evening):
    """What a cooperative table would say now."""
    expectation, view = evening.step.expectation, evening.view
    fresh = f"thing {evening.step.state.manner.variety}"
    if expectation.choices:  # amid talk, the host checks even a rank that it has asked for
        is_its_rank = expectation.choices[0] in replace(expectation, choices=()).likely_answers
        is_a_name = expectation.ask is Ask.NAMES and isinstance(expectation.choices[0], AddPlayers)
        return "yes" if is_a_name or (expectation.ask is Ask.RANK and is_its_rank) else "no"
    if expectation.ask is Ask.CARD:
        return f"card {expectation.cards[0].number}"
    if expectation.ask is Ask.RANK:
        return str(view.held_by(view.turn).unshown_ranks[0])
    if expectation.ask is Ask.THEME and evening.step.state.themeless[0].writer in view.stand_ins:
        return "yes"  # a stand-in has answers only for the packs' themes, and one is on offer
    return {
        Ask.NAMES: f"Zed{evening.step.state.manner.variety % 9 + 1}",
        Ask.THEME: f"my theme is {fresh}",
        Ask.ITEMS: f"the card is {fresh}",
        Ask.SPELLING: "cancel",
    }.get(expectation.ask, "next")


def utter(evening, utterance):
    if utterance == "(silence)":
        evening.silence()
    else:
        evening.say(way_on(evening) if utterance is ON else utterance)


@cache
def every_step_of_a_game():
    steps = []
    for evening in (Evening(), Evening(table((None, BEST_FIRST)))):
        while evening.view.phase is not Phase.FINISHED:
            steps.append(evening.step)
            assert len(steps) < 1000, f"stuck at {evening.ask}: {evening.transcript[-4:]}"
            utter(evening, ON)
        steps.append(evening.step)
    return steps


@settings(max_examples=30)
@given(st.data(), st.lists(UTTERANCES, min_size=15, max_size=40))
def test_no_crash_and_always_a_way_on(data, utterances):
    evening = Evening()
    evening.step = every_step_of_a_game()[
        data.draw(st.integers(0, 200)) % len(every_step_of_a_game())
    ]
    for utterance in utterances:
        if evening.step.over:
            return
        utter(evening, utterance)
    tricks = len(evening.view.decided)
    for _ in range(100):
        is_over = evening.view.phase is Phase.FINISHED or evening.step.over
        if len(evening.view.decided) > tricks or is_over:
            return
        utter(evening, ON)
    raise AssertionError(f"stuck at {evening.ask}: {evening.transcript[-4:]}")


@settings(max_examples=12)
@given(st.permutations(range(6)), st.lists(UTTERANCES, min_size=10, max_size=30))
def test_nothing_depends_on_a_rank_before_its_reveal(ranks, utterances):
    """Two tables that differ only in their secrets must be indistinguishable until a count."""
    evenings = [Evening(table((told, told))) for told in (BEST_FIRST, tuple(ranks))]
    for utterance in utterances:
        for evening in evenings:
            utter(evening, utterance)
        if evenings[0].view.decided:
            return
        one, other = (
            (e.said, e.view, e.step.expectation, [*likely_replies(english(), e.step)])
            for e in evenings
        )
        assert one == other
