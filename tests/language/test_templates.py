from pathlib import Path

import pytest

from host.dialogue.meanings import Command
from host.language import files
from host.language.intents import listened_for
from host.language.readers.commands import COMMANDS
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


def moments_for(intent):
    return [name for name in MOMENTS if intent in listened_for(moment(name).step.expectation)]


@pytest.mark.parametrize("intent", SENTENCES["commands"])
def test_nothing_steals_a_command_wherever_it_is_listened_for(intent):
    assert moments_for(intent)
    for when in moments_for(intent):
        for text in SENTENCES["commands"][intent]:
            assert brief(moment(when).reading(text)) == COMMANDS[intent], (when, text)


@pytest.mark.parametrize(("when", "intent", "text", "meaning"), MOVE_CASES)
def test_nothing_steals_a_move(when, intent, text, meaning):
    assert brief(moment(when).reading(text), numbers="number" in intent) == meaning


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


@pytest.mark.parametrize("command", Command)
def test_the_phrase_that_the_host_recommends_works(command):
    for when in moments_for(command):
        assert brief(moment(when).reading(english().phrase(command))) == command, when
