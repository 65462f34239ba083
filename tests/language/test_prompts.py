import re

import pytest

from host import folders
from host.dialogue.expectation import Ask
from host.dialogue.lines import line
from host.dialogue.meanings import Command
from host.errors import BadInputError
from host.language.language import Language
from host.rules.refusals import Refusal
from host.rules.tricks import Reason
from tests.support.talk import english


def test_every_line_in_the_code_has_a_wording():
    sources = folders.shipped("intents").parent.glob("host/**/*.py")
    pattern = re.compile(r"\b(?:[Ll]ine|once|tip|extra_tip|themed)\(\s*\"([\w.]+)\"")
    keys = {key for path in sources for key in pattern.findall(path.read_text())}
    families = {"help": Ask, "command": Command, "refusal": Refusal, "win": Reason}
    keys |= {f"{family}.{member}" for family, members in families.items() for member in members}
    assert len(keys) > 150
    assert keys - english().prompts.wordings.keys() == set()


@pytest.mark.parametrize("item", ["{holder}", "{0.__class__} %s", "Dr. No", "iPhone", "\\1"])
def test_players_text_stays_text(item):
    (sentence,) = english().render(line("card.played", item=item, holder="Ana"))
    assert sentence.text == f"{item}."


def test_a_language_is_found_in_the_users_folder_and_falls_back_to_english():
    files = {"intents": "intents: {next: [weiter]}", "prompts": "hello: Hallo!"}
    for kind, content in files.items():
        (folders.config() / kind / "de").mkdir(parents=True)
        (folders.config() / kind / "de" / "host.yaml").write_text(content)
    german = Language.load("de")
    assert [german.render(line(key))[0].text for key in ("hello", "new_game")] == [
        "Hallo!",
        "A new game!",
    ]
    assert german.spoken_form("Troll 2") == "troll zwei"


def test_a_missing_language_says_where_it_was_sought():
    with pytest.raises(BadInputError, match="intents/xx"):
        Language.load("xx")
