"""Words spelled out, in letters, letter names or a spelling alphabet."""

from host.language.text.lexicon import Lexicon, Numbers
from host.language.text.utterance import Utterance

_LETTERS_TO_A_STRAY = 4  # any more words that are not letters, and this was no spelling


def spelt(lexicon: Lexicon, said: Utterance) -> str | None:
    rest = lexicon.split(said.written, Numbers.BY_DIGIT)
    letters, strays, times = "", 0, 1
    while rest:
        word, written = rest.words[0], rest.source[slice(*rest.spans[0])]
        aside = rest.opening(lexicon.phrases("as_in")) if letters else 0
        length = 1
        if aside:
            length = aside + 1  # "B as in banana"
        elif rest.opening(lexicon.letters):
            length = rest.opening(lexicon.letters)
            letters, times = letters + lexicon.letters[rest.words[:length]] * times, 1
        elif lexicon.is_in("double", word):
            times = 2
        elif lexicon.is_in("space", word):
            letters += " "
        elif written.isupper() or written.isdecimal():
            letters += written  # recognisers run letters together: "GL OOM"
            length = rest.spans.count(rest.spans[0])
        elif not lexicon.is_in("capital", word):
            strays += 1
        rest = rest.cut(length)
    letters = letters.strip()
    return letters.title() if letters and strays * _LETTERS_TO_A_STRAY <= len(letters) else None
