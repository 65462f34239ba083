"""Teaching the game: whom to ask, what to say first, and other words for it."""

from host.dialogue.expectation import Ask
from host.dialogue.handlers import practice
from host.dialogue.lines import line, once, zero_name
from host.dialogue.state import LessonOffer, PracticeOffer, Reply, State, say
from host.rules.view import Phase

_SUBJECT_BY_ASK = {
    Ask.THEME: "theme",
    Ask.WRITING: "writing",
    Ask.ITEMS: "reading",
    Ask.CHECK_HAND: "reading",
    Ask.NEXT: "trick",
    Ask.CARD: "trick",
    Ask.RANK: "ranks",
}
# By a part of the key of a line that the host has just said.
_SUBJECT_BY_LINE = {
    "joker": "joker",
    "upset": "joker",
    "rule_tie": "tie",
    "first_of_equals": "tie",
    "rule_best_rank": "ranks",
    "rule_trick": "trick",
    "rule_how_to_win": "trick",
    "rule_writing": "writing",
    "lesson.": "game",
    ".game": "game",
    "simpler.tie": "tie",
}


def offered(reply: Reply) -> Reply:
    """At the brisk pace, any new name brings the question."""
    state = reply.state
    strangers = set(state.view.players) - state.view.stand_ins - state.evening.met
    if state.brisk and strangers and state.exchange.aside is None:
        return say(state.with_exchange(aside=LessonOffer()), *reply.lines)
    return reply


def is_offered(state: State) -> bool:
    return isinstance(state.exchange.aside, LessonOffer | PracticeOffer)


def accept(state: State) -> Reply:
    if isinstance(state.exchange.aside, PracticeOffer):
        return practice.begin(state)
    if not state.brisk:
        return teach(state)
    state = decline(state).state.with_manner(novices=True, taught=frozenset())
    # The tips that come with setting up may be past, or missing from this language.
    if not (state.view.before_play and state.evening.practice):
        return teach(state)
    return say(state.with_exchange(aside=PracticeOffer()), line("lesson.idea"))


def decline(state: State) -> Reply:
    met = state.evening.met | set(state.view.players)
    return say(state.with_evening(met=met).with_exchange(aside=None))


def teach(state: State) -> Reply:
    if state.brisk and isinstance(state.exchange.aside, LessonOffer):
        return accept(state)
    view = state.view
    lesson = [line("lesson.idea"), line("lesson.tricks", zero=zero_name(view.edition))]
    if view.phase in (Phase.SEATING, Phase.WRITING) and not state.brisk:
        lesson.insert(1, line("lesson.paper"))
    if isinstance(state.exchange.aside, LessonOffer):
        state = decline(state).state
    return say(state.with_manner(novices=True), *lesson, once("lesson.help"))


def put_otherwise(state: State, way: str, other_way: str) -> Reply:
    """Simpler, or by an example. Asked twice, the host tries the other way."""
    keys = [said.key for said in state.manner.last_lines]
    told = (subject for key in keys for part, subject in _SUBJECT_BY_LINE.items() if part in key)
    subject = next(told, _SUBJECT_BY_ASK.get(state.ask, "game"))
    key = f"{other_way if f'{way}.{subject}' in keys else way}.{subject}"
    return say(state.with_manner(novices=True), line(key, zero=zero_name(state.view.edition)))
