"""One real recogniser for all the tests of a module."""

import pytest

from host.hearing.ears import open_ears
from host.language.language import Language
from host.storage.settings import Settings


def whisper_ears(dictation=False):
    """A fixture, to be given a name in the module that uses it."""

    @pytest.fixture(scope="module")
    def fixture():
        with open_ears(Settings(engine="whisper"), Language.load("en"), print, dictation) as ears:
            ears.wait_ready()
            yield ears

    return fixture
