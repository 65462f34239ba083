import platform
import shutil
import subprocess
import sys

import pytest

from tests.support.needs import require

PROGRAM = """
import numpy
from host.recognition import vad
detector = vad.best_detector()
detector(numpy.zeros(vad.FRAME, numpy.float32))
print(type(detector).__name__)
"""


@pytest.mark.skipif(platform.machine() != "x86_64", reason="emulates this machine's own Python")
@pytest.mark.parametrize(("processor", "detector"), [("Nehalem", "Pitch"), ("Haswell", "Silero")])
def test_silero_is_used_only_on_a_processor_that_survives_it(processor, detector):
    require(shutil.which("qemu-x86_64"), "needs qemu-user")
    command = ["qemu-x86_64", "-cpu", processor, sys.executable, "-c", PROGRAM]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.stdout == f"{detector}Detector\n", done.stderr
