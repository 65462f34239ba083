"""Running the real `favhost` command."""

import subprocess
import sys

from host import folders
from host.cli.main import BUG
from host.log import log_file

TABLE = folders.shipped("examples") / "table.yaml"
SCRIPT = folders.shipped("examples") / "script.txt"


def favhost(*arguments, feed="", **options):
    done = subprocess.run(
        [sys.executable, "-m", "host", *map(str, arguments)],
        input=feed,
        capture_output=True,
        text=True,
        **options,
    )
    assert "Traceback" not in done.stderr
    assert BUG not in done.stderr, log_file().read_text()
    return done
