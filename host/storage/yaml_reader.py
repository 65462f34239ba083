"""YAML as people write it, read into nodes within fixed limits.

The nodes are built from the parser's events. That keeps every scalar as it was typed, needs no
recursion, and lets a limit stop the work at the moment it is passed.
"""

import json
import re
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml
from yaml.reader import ReaderError

from host.errors import BadFileError
from host.storage.decoding import read_text
from host.storage.nodes import Node, unquoted

SUFFIXES = (".yaml", ".yml", ".json")  # JSON is YAML too
MAX_DEPTH = 20
MAX_ALIASES = 1_000
MAX_VALUES = 125_000  # an alias counts as all that it stands for

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

# YAML refuses these or counts them as line breaks, where editors do not.
_ODD_CHARACTERS = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\xa0\u2007\u202f\u2028\u2029\u3000\ufffe\uffff]"
)
_TABBED_INDENT = re.compile(r"^[ -]*+\t[ \t-]*+", re.MULTILINE)
_CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)  # comes along when text is pasted
# JSON writes an emoji as two escapes, which YAML refuses. A doubled backslash starts neither.
_SURROGATE_PAIR = re.compile(r"\\\\|(\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})", re.IGNORECASE)
_JSON_COMMENT = re.compile(r"^[ \t]*//.*", re.MULTILINE)
_NUMBER_SIGN = re.compile(r"\s+#\d")
_CURLY_OPENERS = ("“", "”", "„", "\u2018")
_LONGEST_QUOTATION = 1_000
_WRAPPING_COLUMN = 72  # the earliest at which editors and YAML writers break a long line
_UNFINISHED = re.compile(r"([,:&-]|\b(a|an|the|and|or|of|to|in|on|at|for|from|with|by))$")

_TOO_DEEP = f"the nesting is over the limit of {MAX_DEPTH} levels"
_USE_QUOTES = 'put the whole text in quotes, "like this"'
_ADVICE = {  # by a phrase of the parser's complaint, in libyaml's words or PyYAML's
    "mapping values": f'check the indentation, and if text has ": " in it, {_USE_QUOTES}',
    "quoted scalar": "a quotation mark is not closed, or a backslash needs doubling",
    "flow sequence": f"a list needs commas and a closing ]; if an entry has symbols, {_USE_QUOTES}",
    "simple key": 'this line needs "- " before it, or ": " after its key',
}
_GENERAL_ADVICE = f"check the indentation, and if text starts with a symbol or quote, {_USE_QUOTES}"
_JOINED = (
    'this line would be joined to the one above; start it with "- " in line with the other '
    "entries, or put both on one line"
)
_STRAIGHTEN = 'curly quotes do not protect symbols; use straight ones, "like this"'


def read_yaml(path: Path) -> Node:
    return parse_yaml(path, read_text(path))


def read_mapping(path: Path) -> dict[str, Any]:
    """For a language, a calibration or a benchmark, whose values are taken just as written."""
    root = _Builder(path, read_text(path), verbatim=True).build()
    if not (root.blank or isinstance(root.value, tuple)):
        raise root.fault("expected `key: value` lines")
    return root.plain() or {}


def parse_yaml(path: Path, text: str) -> Node:
    """The file's one document; a blank node if there is none."""
    text = _SURROGATE_PAIR.sub(lambda m: json.loads(f'"{m[1]}"') if m[1] else m[0], text)
    text = _ODD_CHARACTERS.sub(" ", text)
    text = _CODE_FENCE.sub("", text)
    text = _JSON_COMMENT.sub("", text) if path.suffix.lower() == ".json" else text
    return _Builder(path, text, verbatim=False).build()


def _explain(path: Path, text: str, error: yaml.MarkedYAMLError | ReaderError) -> BadFileError:
    """The parser's own message is not passed on: it quotes the line, which may be a secret."""
    if isinstance(error, ReaderError):
        line = text.count("\n", 0, text.find(chr(error.character))) + 1
        return BadFileError(path, line, "this line has a control character; delete it")
    complaint = f"{error.context} {error.problem}"
    advice = next((a for phrase, a in _ADVICE.items() if phrase in complaint), _GENERAL_ADVICE)
    # What was left open shows only later, but has to be mended where it began.
    left_open = error.context_mark and "block" not in (error.context or "")
    mark = error.context_mark if left_open else error.problem_mark
    line = mark.line + 1 if mark else 1
    if "nesting depth" in complaint:  # libyaml reads ahead, and may reach its own limit first
        return BadFileError(path, line, _TOO_DEEP)
    if "“" in "".join(text.split("\n")[line - 1 : line]):
        advice = advice.replace(_USE_QUOTES, _STRAIGHTEN)
    if any(map(_TABBED_INDENT.match, text.split("\n")[max(line - 2, 0) : line])):
        advice = f"indent with spaces, not tabs; {advice}"
    return BadFileError(path, line, f"not valid YAML: {advice}")


def _carries_on(above: str, below: str, whole: str) -> bool:
    """Tell a long text that was wrapped from an entry whose dash was forgotten."""
    next_word = below.split()[0]
    no_room = len(above) + 1 + len(next_word) > _WRAPPING_COLUMN
    mid_sentence = next_word[0].islower() and not whole[:1].islower()
    return no_room or mid_sentence or bool(_UNFINISHED.search(above))


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end has not been read yet."""

    start: Any
    values_before: int
    children: list[Node] = field(default_factory=list)
    quotation: tuple[int, Any] | None = None  # the child, and the mark, at an open curly quote


class _Builder:
    def __init__(self, path: Path, text: str, verbatim: bool) -> None:
        self._path, self._text, self._verbatim = path, text, verbatim
        self._spaced = _TABBED_INDENT.sub(lambda tabs: tabs[0].replace("\t", "  "), text)
        self._lines = [*self._spaced.split("\n"), ""]
        self._open = [_Open(None, 0)]  # the outermost collects the documents
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._unused_anchors: dict[int, tuple[Node, str]] = {}  # by id, with the text as typed
        self._values = self._aliases = 0
        self._last_end: Any = None

    def build(self) -> Node:
        try:
            for event in iter(_Loader(self._spaced).get_event, None):
                if isinstance(event, yaml.ScalarEvent):
                    self._scalar(event)
                elif isinstance(event, yaml.AliasEvent):
                    self._alias(event)
                elif isinstance(event, yaml.CollectionStartEvent):
                    self._begin(event)
                elif isinstance(event, yaml.CollectionEndEvent):
                    self._end(event)
                if self._values > MAX_VALUES:
                    raise self._fault(event, f"the file is over the limit of {MAX_VALUES:,} values")
        except (yaml.MarkedYAMLError, ReaderError) as error:
            raise _explain(self._path, self._text, error) from None
        for node, typed in self._unused_anchors.values():  # `&Juliet musical`
            node.value = typed
        documents = [node for node in self._open[0].children if not node.blank]
        if len(documents) > 1:
            raise documents[1].fault('a second document starts here; remove the "---" above it')
        return documents[0] if documents else Node(self._path, 1, "")

    def _scalar(self, event: Any) -> None:
        self._values += 1
        self._add(node := Node(self._path, event.start_mark.line + 1, event.value), event.anchor, 1)
        if self._verbatim:
            return
        self._check_labels(event)
        self._last_end, node.in_quotes = event.end_mark, bool(event.style)
        if not event.style:
            self._check_unquoted(event)
            if inner := unquoted(event.value):
                node.value, node.in_quotes = inner, True
            if event.anchor and not event.tag:
                typed = self._typed_since(event.start_mark) or event.value
                self._unused_anchors[id(node)] = node, typed
        self._mend_quotation(event.start_mark)

    def _typed_since(self, start: Any) -> str | None:
        """Up to the end of the last value, if that is on the same line."""
        end = self._last_end
        is_one_line = end and start.line == end.line
        return self._lines[end.line][start.column : end.column] if is_one_line else None

    def _mend_quotation(self, start: Any) -> None:
        """In brackets, YAML cuts `“Monsters, Inc.”` at its comma. Put it together again."""
        parent = self._open[-1]
        if not (isinstance(parent.start, yaml.SequenceStartEvent) and parent.start.flow_style):
            return
        if (self._typed_since(start) or "").startswith(_CURLY_OPENERS):
            parent.quotation = len(parent.children) - 1, start
        if parent.quotation:
            first, opening = parent.quotation
            if self._last_end.column - opening.column > _LONGEST_QUOTATION:
                parent.quotation = None
            elif inner := unquoted(self._typed_since(opening) or ""):
                parent.children[first:] = [Node(self._path, start.line + 1, inner, in_quotes=True)]
                parent.quotation = None

    def _check_labels(self, event: Any) -> None:
        if event.tag and not event.tag.endswith((":str", ":seq", ":map")):
            raise self._fault(event, f'"!" starts a YAML tag, and none is allowed; {_USE_QUOTES}')
        if event.anchor and getattr(event, "value", None) == "":
            raise self._fault(event, f'"&" starts a YAML anchor; {_USE_QUOTES}')

    def _check_unquoted(self, event: Any) -> None:
        """Slips that are valid YAML, and would change an item without a word."""
        start, end = event.start_mark, event.end_mark
        if _NUMBER_SIGN.match(self._lines[end.line], end.column):
            advice = _STRAIGHTEN if "“" in self._lines[end.line] else _USE_QUOTES
            cause = f'"#" starts a comment; {advice}, or leave a space after the "#"'
            raise self._fault(event, cause)
        if end.line == start.line or getattr(self._open[-1].start, "flow_style", False):
            return
        filled = [n for n in range(start.line, end.line + 1) if self._lines[n].strip()]
        # An anchor or a tag may have a line to itself, above the text.
        for above, below in pairwise(filled[bool(event.anchor or event.tag) :]):
            if self._lines[below].lstrip().startswith("- "):
                cause = "this entry is indented further than the one above it"
                raise BadFileError(self._path, below + 1, cause)
            if not _carries_on(self._lines[above].rstrip(), self._lines[below], event.value):
                raise BadFileError(self._path, below + 1, _JOINED)

    def _alias(self, event: Any) -> None:
        if event.anchor not in self._anchors:
            raise self._fault(event, f'"*" starts a YAML alias, which has no anchor; {_USE_QUOTES}')
        self._aliases += 1
        if self._aliases > MAX_ALIASES:
            raise self._fault(event, f"the file is over the limit of {MAX_ALIASES:,} aliases")
        node, values = self._anchors[event.anchor]
        self._unused_anchors.pop(id(node), None)
        self._values += values
        self._last_end = event.end_mark
        self._add(replace(node, line=event.start_mark.line + 1), None, 0)

    def _begin(self, event: Any) -> None:
        if not self._verbatim:
            self._check_labels(event)
        if len(self._open) > MAX_DEPTH:
            raise self._fault(event, _TOO_DEEP)
        self._open.append(_Open(event, self._values))
        self._values += 1

    def _end(self, event: Any) -> None:
        closed = self._open.pop()
        start, children, line = closed.start, closed.children, closed.start.start_mark.line + 1
        node = Node(self._path, line, children, in_brackets=bool(start.flow_style))
        if isinstance(event, yaml.MappingEndEvent):
            node.value = tuple(zip(children[::2], children[1::2], strict=True))
        if event.end_mark.column > event.start_mark.column:  # a closing bracket
            self._last_end = event.end_mark
        if len(node.value) == 1 and (typed := self._typed_since(start.start_mark)):
            node.as_typed = unquoted(typed) or typed
        self._add(node, start.anchor, self._values - closed.values_before)
        self._mend_quotation(start.start_mark)

    def _add(self, node: Node, anchor: str | None, values: int) -> None:
        if anchor:
            self._anchors[anchor] = node, values
        self._open[-1].children.append(node)

    def _fault(self, event: Any, cause: str) -> BadFileError:
        return BadFileError(self._path, event.start_mark.line + 1, cause)
