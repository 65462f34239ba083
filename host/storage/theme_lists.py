"""The themes in a plain list: lines of text, Markdown, a column, or JSON or YAML of any shape."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from host.errors import BadFileError
from host.storage.nodes import Node, unquoted
from host.storage.spreadsheets import from_the_header
from host.text import identity

# What other people's lists call a theme, the likeliest first.
_ASKS = ("ask", "question", "theme", "prompt", "text", "topic", "icebreaker", "title")

_MARKER = re.compile(r"\s*(?:[-*+\u2013]\s|[•◦▪·]|\(?\d{1,4}[.)](?=[\sA-Z])|#\d+\s)")
_LINK = ("link_open", "link_close")  # as in a table of contents
_CHECKBOX = re.compile(r"\[[ xX]\] ")
_NOT_A_THEME = re.compile(r"#(?!\d).*|//.*|```.*|.*:|[-=*_~\s]*")


def in_lines(path: Path, text: str, first_line: int = 1) -> Iterator[Node]:
    """Without comments, rules and headings."""
    lines = [
        (n, line.strip()) for n, line in enumerate(text.split("\n"), first_line) if line.strip()
    ]
    bulleted = sum(bool(_MARKER.match(line)) for _, line in lines) > len(lines) / 2
    for (number, line), (_, below) in pairwise([*lines, (0, "")]):
        theme = line[marker.end() :] if (marker := _MARKER.match(line)) else line
        above_bullets = bulleted and not marker and _MARKER.match(below) and line[-1] != "?"
        if not (_NOT_A_THEME.fullmatch(line) or above_bullets or below.startswith("===")):
            yield Node(path, number, unquoted(theme) or theme)


def in_markdown(path: Path, text: str) -> Iterator[Node]:
    """A list's entries, without the prose around them. With no list, every line of the prose."""
    from markdown_it import MarkdownIt  # slow to import, and seldom needed

    # Front matter is blanked, so that the lines keep their numbers.
    text = re.sub(r"\A---\n\w+:(?s:.*?)\n---$", lambda m: "\n" * m[0].count("\n"), text, flags=re.M)
    tokens = MarkdownIt().parse(text.replace("\xa0", " "))  # or a pasted bullet is no bullet
    has_list = any(token.type == "list_item_open" for token in tokens)
    for index, token in enumerate(tokens):
        if token.type != "paragraph_open" or not token.map:
            continue
        parts = tokens[index + 1].children or []
        words = "".join(
            "\n" if part.type.endswith("break") else part.content
            for part in parts
            if part.type in ("text", "code_inline", "softbreak", "hardbreak")
        )
        if not has_list:
            yield from in_lines(path, words, token.map[0] + 1)
        elif index and tokens[index - 1].type == "list_item_open":
            heads_a_list = tokens[index + 3].type.endswith("list_open") and not words.endswith("?")
            is_a_link = bool(parts) and (parts[0].type, parts[-1].type) == _LINK
            if not heads_a_list and not (is_a_link and not words.endswith("?")):
                yield Node(path, token.map[0] + 1, _CHECKBOX.sub("", words, count=1))


def in_a_column(path: Path, text: str) -> Iterator[Node]:
    """The column under a heading such as Theme or Question, or else the only one."""
    if rows := from_the_header(path, text, lambda cells: _ask_among(cells) is not None):
        column = _ask_among(rows.pop(0)[1]) or 0
        yield from (Node(path, line, cells[column]) for line, cells in rows if cells[column:])
    elif rows := from_the_header(path, text, lambda cells: any(cells[1:])):
        raise BadFileError(path, rows[0][0], 'head the column of themes "Theme" or "Question"')
    else:
        yield from (Node(path, line, cells[0]) for line, cells in from_the_header(path, text, bool))


def in_a_tree(node: Node) -> Iterator[Node]:
    """Entries of lists, at any depth. Ids, categories and descriptions are passed over."""
    if isinstance(node.value, list):
        for entry in node.value:
            yield from _in_an_entry(entry)
    elif isinstance(node.value, tuple):
        inner = [(str(key.value), value) for key, value in node.value if _has_parts(value)]
        named = _ask_among([key for key, _ in inner])
        for _, value in inner if named is None else [inner[named]]:
            yield from _in_an_entry(value)


def _in_an_entry(entry: Node) -> Iterator[Node]:
    if isinstance(entry.value, str):
        is_null = entry.value == "null" and not entry.in_quotes and entry.file.suffix == ".json"
        yield from [] if is_null else [entry]
        return
    if isinstance(entry.value, list):
        yield from in_a_tree(entry)
        return
    keys = [str(key.value) for key, _ in entry.value]
    ask = _ask_among(keys)
    # `theme: Food` is only a heading where `questions: [...]` stands beside it.
    is_group = (
        _ask_among([str(k.value) for k, value in entry.value if _has_parts(value)]) is not None
    )
    if ask is not None and not is_group:
        ours = set(map(identity, keys)) == {"ask", "examples"}
        yield from [entry] if ours else _in_an_entry(entry.value[ask][1])
    elif any(_has_parts(value) for _, value in entry.value):
        yield from in_a_tree(entry)
    elif entry.as_typed and not entry.in_brackets:  # `Films: the worst`
        yield entry
    else:
        raise entry.fault('this entry needs its theme under a key such as "question" or "text"')


def _has_parts(node: Node) -> bool:
    return not isinstance(node.value, str)


def _ask_among(names: list[str]) -> int | None:
    singulars = [identity(name).removesuffix("s") for name in names]
    return next((singulars.index(ask) for ask in _ASKS if ask in singulars), None)
