"""Fitting the classifier and its taggers to a language's examples: `script/fit-understanding`."""

import random
import sys
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from host import folders
from host.dialogue.expectation import Ask, Expectation
from host.fitting.examples import MARK, Example, read_examples
from host.fitting.regression import fit_binary, fit_softmax, indicator_matrix
from host.language.choosing import Context
from host.language.language import Language
from host.language.natural.classifier import SCALE, TALK
from host.language.natural.encoder import Encoder
from host.language.natural.features import Token, sentence_features, sentence_of, token_features
from host.language.natural.labels import SITUATIONS, competing
from host.language.natural.mentions import Mention, ranks_in, tokens_of
from host.session.languages import encoder_for
from host.storage.settings import Settings

_COMMON = 3  # lines that a word must be in, outside their marks, to be known by name
# For each slot: the labels whose lines teach it, its marks, and the kind of token that it picks.
_SLOTS = {
    "card": (("play", "swap_card"), ("card",), "card"),
    "rank": (("rank", "correct_rank"), ("rank",), "rank"),
    "name": (("names", "join", "leave", "step_out", "give_point"), ("name", "player"), ""),
    "text": (("theme", "carried_item"), ("text",), ""),
    "description": (("play",), ("card",), ""),
}


@dataclass(frozen=True)
class Row:
    tokens: Sequence[Token]
    situation: str
    is_question: bool
    label: str


def fit(language: Language, encoder: Encoder, examples: Sequence[Example]) -> dict[str, Any]:
    context, dice = (
        Context(language.lexicon, language.templates, Expectation(Ask.NEXT)),
        random.Random(0),
    )
    plain = (MARK.sub(" ", e.line) for e in examples if e.meaning != "item")
    counts = Counter(word for text in plain for word in {*language.lexicon.split(text).words})
    common = sorted(word for word, count in counts.items() if count >= _COMMON)
    rows = [row for example in examples for row in _rows(context, example, dice) if row.tokens]
    known, labels = frozenset(common), sorted({row.label for row in rows})
    features, words = indicator_matrix(
        sentence_features(row.tokens, row.situation, row.is_question, known) for row in rows
    )
    encodings = np.array([encoder.encode(sentence_of(row.tokens)) for row in rows])
    rivals = {situation: competing(labels, situation) for situation in SITUATIONS}
    allowed = np.array([[label in rivals[row.situation] for label in labels] for row in rows])
    answers = np.array([labels.index(row.label) for row in rows])
    with_encoder, encoding = fit_softmax(words, encodings, allowed, answers)
    words_alone, _ = fit_softmax(words, encodings[:, :0], allowed, answers)
    token_names, tagging = _fit_taggers(context, examples, known)
    texts = {"encoder": [encoder.name], "common": common, "labels": labels, "slots": [*_SLOTS]}
    texts |= {"features": features, "token_features": token_names}
    tables = {"with_encoder": with_encoder, "words_alone": words_alone, "tagging": tagging}
    return (
        {name: np.frombuffer("\n".join(text).encode(), np.uint8) for name, text in texts.items()}
        | {
            name: (table * SCALE).round().clip(-127, 127).astype(np.int8)
            for name, table in tables.items()
        }
        | {"encoding": encoding.astype(np.float16)}
    )


def _rows(context: Context, example: Example, dice: random.Random) -> Iterator[Row]:
    """Recognisers drop question marks, mishear names, and catch scraps of talk."""
    anywhere = example.situation == "any"
    situation = example.situation
    if anywhere:
        situation = dice.choice([s for s in SITUATIONS if competing([example.meaning], s)])
    hidden = ("card", "other", "player") if dice.random() < 0.8 else ("card", "other")
    tokens, _ = _tokens(context, example, hidden)
    row = Row(tokens, situation, "?" in example.line and dice.random() < 0.7, example.meaning)
    yield row
    if example.situation == "card" and dice.random() < 0.3:  # as if no card of the hand were named
        yield replace(row, tokens=_tokens(context, example, ("player",))[0])
    if example.meaning == TALK and len(tokens) > 3:
        start = dice.randrange(len(tokens) - 1)
        scrap = tokens[start : start + dice.randint(2, 6)]
        if not any(token.kind for token in scrap):
            yield replace(row, tokens=scrap, situation=dice.choice(SITUATIONS), is_question=False)
    if example.meaning == TALK and anywhere:
        # Real talk has far more unknown words than these lines, as titles and names have.
        odd = [
            replace(t, word="?") if len(t.word) > 4 and dice.random() < 0.7 else t for t in tokens
        ]
        yield replace(row, tokens=odd, situation=dice.choice(["names", "theme", "items"]))
        yield replace(
            row, tokens=odd[dice.randrange(len(odd)) // 2 :], situation=dice.choice(SITUATIONS)
        )


def _tokens(
    context: Context, example: Example, hidden: Container[str]
) -> tuple[list[Token], list[str]]:
    said, shift = context.lexicon.split(example.text), 0
    marks, mentions = [""] * len(said), []
    for found in MARK.finditer(example.line):
        kind, text = found.groups()
        first = found.start() - shift
        shift += len(found[0]) - len(text)
        inside = [n for n, (a, b) in enumerate(said.spans) if a < first + len(text) and b > first]
        marks = [kind if n in inside else mark for n, mark in enumerate(marks)]
        if inside and kind in hidden:
            name = "player" if kind == "player" else "card"
            mentions.append(Mention(name, inside[0], inside[-1] + 1, player=text.lower()))
    free = (
        r
        for r in ranks_in(context, said)
        if all(r.end <= m.start or m.end <= r.start for m in mentions)
    )
    tokens = tokens_of(context, said, [*free, *mentions])
    return tokens, [marks[token.start] for token in tokens]


def _fit_taggers(
    context: Context, examples: Iterable[Example], common: Container[str]
) -> tuple[list[str], Any]:
    features, slots, answers = [], [], []
    for example, (slot, (labels, meant, kind)) in (
        (e, s) for e in examples for s in _SLOTS.items()
    ):
        if example.meaning not in labels or not example.marked(*meant):
            continue
        tokens, marks = _tokens(
            context, example, ("card", "other", "player") if kind else ("other",)
        )
        places = [n for n, token in enumerate(tokens) if token.kind == kind or not kind]
        # Recognisers and typists leave out capitals too.
        for way in (tokens, [replace(token, capital=False) for token in tokens]):
            for place in places if len(places) > 1 or not kind else ():
                features.append([*token_features(way, place, common)])
                slots.append(slot)
                answers.append(marks[place] in meant)
    names, matrix = indicator_matrix(features)
    rows = (np.array(slots) == slot for slot in _SLOTS)
    return names, np.column_stack([fit_binary(matrix[r], np.array(answers)[r]) for r in rows])


def main(code: str = "en") -> None:
    language = Language.load(code)
    encoder = encoder_for(Settings(language=code), print, fetch=True)
    if not (encoder and encoder.ready):
        sys.exit(f"The catalog has no sentence encoder for {code!r} that can be used here.")
    examples = read_examples(language.intents)
    path = folders.shipped("models") / f"understanding-{code}.npz"
    np.savez_compressed(path, **fit(language, encoder, examples))
    print(f"Fitted on {len(examples)} lines: {path}")


if __name__ == "__main__":
    main(*sys.argv[1:2])
