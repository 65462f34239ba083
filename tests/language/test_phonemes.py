import os
import signal
import subprocess
import sys
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

import pytest

from host.language.text.phonemes import Phonemiser
from tests.support.needs import require
from tests.support.processes import children


@pytest.fixture
def piper():
    require(package := find_spec("piper"), "needs Piper")
    return Path(package.origin).parent


def linked(original, copy, but):
    copy.mkdir()
    for entry in original.iterdir():
        if entry.name != but:
            (copy / entry.name).symlink_to(entry)


def test_the_host_outlives_espeak_when_a_data_file_is_missing(piper, tmp_path):
    linked(piper, tmp_path / "piper", but="espeak-ng-data")
    linked(piper / "espeak-ng-data", tmp_path / "piper" / "espeak-ng-data", but="phontab")
    program = (
        "from host.language.text.phonemes import phonemes\n"
        "print([phonemes(word, 'en-us') for word in ('wally', 'pho')])"
    )
    path = os.pathsep.join([str(tmp_path), str(Path(__file__).parents[2])])
    ran = subprocess.run(
        [sys.executable, "-c", program],
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
        text=True,
    )
    assert (ran.returncode, ran.stdout) == (0, "['', '']\n")
    assert ran.stderr.count("The phonemiser failed") == 1


def test_a_crash_costs_one_answer_and_an_unknown_voice_costs_nothing(piper):
    others = set(children(os.getpid()))
    with closing(Phonemiser()) as phonemiser:
        assert phonemiser.sounds("two", "nonesuch") == ""
        assert (two := phonemiser.sounds("two", "en-us")).startswith("t")
        (child,) = set(children(os.getpid())) - others
        os.kill(child, signal.SIGKILL)
        assert phonemiser.sounds("too", "en-us") == ""
        assert phonemiser.sounds("too", "en-us") == two
    assert set(children(os.getpid())) == others
