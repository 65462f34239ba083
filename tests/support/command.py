"""Running the real `favhost` command."""

import io
import subprocess
import sys
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

from host import folders
from host.cli.main import BUG, main
from host.log import log_file

TABLE = folders.shipped("examples") / "table.yaml"
SCRIPT = folders.shipped("examples") / "script.txt"

_keyboards = []  # never closed, since the thread that reads one may outlive its game


def favhost(*arguments, feed="", **options):
    command = [sys.executable, "-m", "host", *map(str, arguments)]
    return _without_a_fault(
        subprocess.run(command, input=feed, capture_output=True, text=True, **options)
    )


def in_process(*arguments, feed=""):
    """The same, without the second that it takes to start Python and load the reader."""
    _keyboards.append(keys := tempfile.TemporaryFile("w+", encoding="utf-8"))  # noqa: SIM115
    keys.write(feed)
    keys.seek(0)
    out, err = io.StringIO(), io.StringIO()
    with patch("sys.stdin", keys), redirect_stdout(out), redirect_stderr(err):
        try:
            status = main([*map(str, arguments)])
        except SystemExit as refusal:  # argparse's
            status = refusal.code
    return _without_a_fault(
        subprocess.CompletedProcess(arguments, status, out.getvalue(), err.getvalue())
    )


def _without_a_fault(done):
    assert "Traceback" not in done.stderr
    assert BUG not in done.stderr, log_file().read_text()
    return done
