"""Real ALSA and PortAudio over devices that, like hardware, take one rate and one format."""

import shutil
import subprocess
from pathlib import Path

from tests.support.needs import require


def build_plugin(folder):
    """The line that lets an ALSA configuration use `strict` devices."""
    headers = Path("/usr/include/alsa/pcm_external.h")
    require(shutil.which("gcc") and headers.exists(), "needs gcc and libasound2-dev")
    source, plugin = Path(__file__).with_suffix(".c"), folder / "strict.so"
    command = ["gcc", "-shared", "-fPIC", "-DPIC", source, "-o", plugin, "-lasound"]
    subprocess.run(command, check=True)
    return f'pcm_type.strict.lib "{plugin}"\n'


def strict(rate, sample_format="S16_LE", file="/dev/null"):
    return f'{{ type strict rate {rate} format {sample_format} file "{file}" }}'
