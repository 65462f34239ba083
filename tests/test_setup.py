"""script/run on systems that are not at hand, whose programs only write down what they are told."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
ORDINARY = ("dirname", "readlink", "cat", "cksum", "tee", "grep", "mkdir", "cp", "id")
# It makes an environment out of copies of itself.
PYTHON = """
[ "$2" = venv ] || exit 0
mkdir -p .venv/bin && cp "$0" .venv/bin/python && cp "$0" .venv/bin/favhost
"""


@pytest.fixture
def run_on(tmp_path):
    def run(programs):
        clone, tools, log = tmp_path / "my clone", tmp_path / "bin", tmp_path / "log"
        shutil.copytree(ROOT / "script", clone / "script")
        shutil.copy(ROOT / "pyproject.toml", clone)
        tools.mkdir()
        log.touch()
        for name in ORDINARY:
            (tools / name).symlink_to(shutil.which(name))
        for name, body in programs.items():
            (tools / name).parent.mkdir(parents=True, exist_ok=True)
            (tools / name).write_text(f'#!/bin/sh\necho "${{0##*/}} $*" >>{log}\n{body}\n')
            (tools / name).chmod(0o755)
        done = subprocess.run(clone / "script/run", env={"PATH": tools}, stderr=subprocess.PIPE)
        return done, log.read_text().splitlines()

    return run


MAC = {"uname": "echo Darwin", "python3": "exit 1"}  # Apple's own Python is too old


def test_a_mac_with_homebrew_gets_a_python_and_then_a_game(run_on, tmp_path):
    brew = {"brew": f"echo {tmp_path}/bin/keg", "keg/bin/python3.13": PYTHON}
    done, log = run_on(MAC | brew)
    assert done.returncode == 0, done.stderr
    assert "brew install --quiet python@3.13" in log
    assert log[-1] == "favhost play"
    assert b"Debian" not in done.stderr


def test_a_mac_without_homebrew_is_told_where_python_is(run_on):
    done, _ = run_on(MAC)
    assert done.returncode == 1
    assert b"python.org" in done.stderr


def test_a_32_bit_system_gets_a_newer_pip_first(run_on):
    pi = {"uname": "echo Linux", "getconf": "echo 32", "linux32": "", "python3": PYTHON}
    done, log = run_on(pi)
    assert done.returncode == 0, done.stderr
    assert [line.split()[-1] for line in log if line.startswith("linux32")] == ["pip>=24.1", "."]
