from functools import cache
from pathlib import Path

import pytest

from host.dialogue import requests
from host.dialogue.meanings import Query
from host.language import files
from host.language.templates.intents import INTENTS, listened_for
from tests.support.moments import MOMENTS, brief, moment
from tests.support.talk import english

SENTENCES = files.read(Path(__file__).with_name("sentences.yaml"))
COMMAND_CASES = [(i, text) for i, texts in SENTENCES["commands"].items() for text in texts]
MOVE_CASES = [
    (when, intent, text, meaning)
    for when, intents in SENTENCES["moves"].items()
    for intent, cases in intents.items()
    for text, meaning in cases.items()
]


REQUESTS = {intent.name: intent.request for intent in INTENTS}


def is_taken_for(request, when, text):
    """Or for another that comes to the same at that moment, as "next" and "ready" may."""
    asked, decision = moment(when).step.expectation, moment(when).decision(text)
    rows = requests.listened_for(asked)
    same = [name for name, row in rows.items() if row.handler == rows[request].handler]
    return brief(decision) in same


@cache
def moments_for(intent):
    heard = {name: listened_for(moment(name).step.expectation) for name in MOMENTS}
    return [name for name in MOMENTS if any(one.name == intent for one in heard[name])]


@pytest.mark.parametrize("intent", SENTENCES["commands"])
def test_nothing_steals_a_command_wherever_it_is_listened_for(intent):
    assert moments_for(intent)
    for number, text in enumerate(SENTENCES["commands"][intent]):
        moments = moments_for(intent)  # each sentence at a third of them, by turns
        for when in moments[number % 3 :: 3] or moments:
            assert is_taken_for(REQUESTS[intent], when, text), (when, text)


@pytest.mark.parametrize(("when", "intent", "text", "meaning"), MOVE_CASES)
def test_nothing_steals_a_move(when, intent, text, meaning):
    assert brief(moment(when).decision(text), numbers="number" in intent) == meaning


def test_every_template_has_a_sentence():
    language = english()
    cases = [*COMMAND_CASES, *((intent, text) for _, intent, text, _ in MOVE_CASES)]
    covered = {
        (intent, match.template)
        for intent, text in cases
        for match in language.templates.match(language.lexicon.split(text), intent)
    }
    every = {
        (intent, template.lower().replace("'", ""))
        for intent, templates in language.templates.by_intent.items()
        for template in templates
    }
    assert every - covered == set()


@pytest.mark.parametrize(
    "command", [k[8:] for k in english().prompts.wordings if k[:8] == "command."]
)
def test_the_phrase_that_the_host_recommends_works(command):
    for when in moments_for(command):
        assert is_taken_for(command, when, english().phrase(Query(command))), when
