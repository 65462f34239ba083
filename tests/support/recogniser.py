"""One real recogniser for all the tests of a module."""

import pytest

from host.recognition.recogniser import open_recogniser
from host.storage.settings import Settings


def whisper_recogniser(dictation=False):
    """A fixture, to be given a name in the module that uses it."""

    @pytest.fixture(scope="module")
    def fixture():
        with open_recogniser(Settings(engine="whisper"), print, dictation) as recogniser:
            recogniser.wait_ready()
            yield recogniser

    return fixture
