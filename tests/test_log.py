import logging
import re
import stat

import pytest

from host import folders
from host.cli import packs
from host.cli.main import BUG, main
from host.dialogue.policy import Reason
from host.log import MOST_BYTES, log_file, start_log
from tests.support.command import SCRIPT, TABLE, favhost


@pytest.fixture(autouse=True)
def logging_put_back(monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr("threading.excepthook", None)


def test_the_log_is_small_private_and_harmless():
    start_log(verbose=False)
    for _ in range(MOST_BYTES // 200):
        logging.getLogger("host").info("\x1b[2J%s", "x" * 1000)
    files = list(folders.state().iterdir())
    assert [stat.S_IMODE(file.stat().st_mode) for file in files] == [0o600] * 2
    assert all(file.stat().st_size <= MOST_BYTES for file in files)
    assert "\x1b" not in log_file().read_text()


def test_a_bug_leaves_its_traceback_in_the_log_and_the_logs_name_on_the_terminal(
    monkeypatch, capsys
):
    monkeypatch.setattr(packs, "run", lambda _: 1 / 0)
    assert main(["packs", "list"]) == 1
    assert f"{BUG}: ZeroDivisionError. See {log_file()}" in capsys.readouterr().err
    assert "Traceback" in log_file().read_text()


def test_verbose_shows_the_log_live_and_it_holds_nothing_that_was_said():
    done = favhost("play", "--table", TABLE, "--script", SCRIPT, "--verbose")
    assert done.stderr == log_file().read_text()
    verdicts = [line.split(": ", 2)[2].split(", ", 1) for line in done.stderr.splitlines()]
    assert all(re.fullmatch(r"(ACT|CONFIRM|IGNORE) at [01]\.\d\d", one) for one, _ in verdicts)
    assert set() < {reason for _, reason in verdicts} <= {*Reason}
    assert "rank: ACT" in done.stderr


def test_a_log_that_cannot_be_written_costs_nothing_else():
    folders.state().parent.mkdir(parents=True)
    folders.state().write_text("a file, where the folder should be")
    assert favhost("play", "--table", TABLE, "--script", SCRIPT, "--verbose").returncode == 0
