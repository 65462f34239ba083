"""The manual's commands are run, or at least parsed, and its links lead somewhere."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from host.cli.main import parse

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(kind):
    pattern = re.compile(rf"^```{kind}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [(page, block) for page in PAGES for block in pattern.findall(page.read_text())]


def each(kind):
    cases = [pytest.param(block, id=page.name) for page, block in blocks(kind)]
    return pytest.mark.parametrize("block", cases)


@each("sh")
def test_commands_that_need_no_hardware_run(block, tmp_path):
    for folder in ("examples", "prompts", "intents"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "script").symlink_to(ROOT / "script")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", block],
        cwd=tmp_path,
        env={**os.environ, "PATH": path},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr


@each("console")
def test_the_other_commands_exist_and_take_those_flags(block):
    commands = re.findall(r"^\$ (.*)", block.replace("\\\n", ""), re.MULTILINE)
    assert commands
    for command in commands:
        program, *arguments = shlex.split(re.split(r" [|>] ", command)[0], comments=True)
        if program in ("favhost", "script/run"):
            assert callable(parse(arguments).run)
        else:
            assert (ROOT / program).exists() or shutil.which(program), program


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)|src=\"([^\"]+)\"", page.read_text())
    assert [t for t in map("".join, targets) if not (page.parent / t).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text()
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
