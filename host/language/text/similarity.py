"""How alike two runs of words are, by spelling and by sound, from 0 to 100."""

from collections.abc import Iterator
from functools import lru_cache

from jellyfish import metaphone
from rapidfuzz import fuzz
from rapidfuzz.distance import OSA, Levenshtein

from host.language.text.lexicon import Lexicon
from host.language.text.phonemes import outline, phonemes
from host.language.text.utterance import Words

EXACT = 100.0
SAME_SOUND = 98.0
SURE = 84.0
PLAUSIBLE = 71.0
SHORT = 5  # letters; below this, one slip makes another word

_PLURAL = 92.0
_SPARE_WORD = 5.0  # what leaving out a word must gain for it to count as spare
_PART = 0.93  # a part of a title never scores as well as the whole
_MOST_SLIPS = 4  # however long the title, any more is a different phrase


def similarity(lexicon: Lexicon, said: Words, written: Words) -> float:
    """Spaces are ignored, so split and joined words cost nothing."""
    letters = "".join(said), "".join(written)
    if letters[0] == letters[1]:
        return EXACT
    sounds = lexicon.sound(said), lexicon.sound(written)
    if sounds[0] == sounds[1]:
        return SAME_SOUND
    shorter, longer = sorted(letters, key=len)
    if len(shorter) > 2 and lexicon.is_in("endings", longer.removeprefix(shorter)):
        return _PLURAL
    by_sound = fuzz.ratio(*sounds)
    skeletons = metaphone(sounds[0]), metaphone(sounds[1])
    by_consonants = fuzz.ratio(*skeletons) if min(map(len, skeletons)) >= 3 else 0.0
    by_letters = max(fuzz.ratio(*letters), 100 * OSA.normalized_similarity(*letters))
    score = max(by_letters, by_sound, (by_sound + by_consonants) / 2)
    if score <= SURE - 1:
        return score
    beats = abs(lexicon.syllables(said) - lexicon.syllables(written))  # "terms" is no tiramisu
    doubtful = len(shorter) < SHORT or OSA.distance(*sounds) > _MOST_SLIPS or beats > 1
    return min(score, (SURE if doubtful else SAME_SOUND) - 1)


@lru_cache(maxsize=4096)  # each way to read a line tries every card again
def title_score(lexicon: Lexicon, said: Words, title: str) -> float:
    """How well the words, all of them, name the title or a telling part of it."""
    return max((_form_score(lexicon, said, form) for form in lexicon.forms(title)), default=0.0)


def pronunciation_score(lexicon: Lexicon, said: Words, title: str) -> float:
    """For what spelling cannot tell: "wally" is WALL-E, and "fuh" is much like pho."""
    heard = phonemes(" ".join(said), lexicon.voice) if is_telling(lexicon, said) else ""
    forms = (form for form in lexicon.forms(title) if heard and abs(len(form) - len(said)) <= 3)
    best = 0.0
    for meant in filter(None, (phonemes(" ".join(form), lexicon.voice) for form in forms)):
        alike = 100 * Levenshtein.normalized_similarity(heard, meant)
        if outline(heard) == outline(meant) and not any(map(lexicon.is_everyday, said)):
            alike = max(alike + 10 * (len(meant) > SHORT), PLAUSIBLE)
        best = max(best, min(alike, SAME_SOUND - 1))
    return best


def _form_score(lexicon: Lexicon, said: Words, form: Words) -> float:
    as_said = similarity(lexicon, said, form)
    if as_said >= SAME_SOUND:
        return as_said
    if any(lexicon.is_in("vetoes", word) and word not in form for word in said):
        return 0.0
    said, form = _without_articles(lexicon, said), _without_articles(lexicon, form)
    whole = max(as_said, min(similarity(lexicon, said, form), EXACT - 1))
    if whole < SAME_SOUND and _has_words_to_spare(lexicon, said, form, whole):
        return 0.0
    if not is_telling(lexicon, said):
        return whole if whole >= SAME_SOUND else 0.0
    part = max((similarity(lexicon, said, p) for p in _parts(lexicon, said, form)), default=0.0)
    return max(whole, part * _PART if part >= SURE else 0.0)


def _has_words_to_spare(lexicon: Lexicon, said: Words, form: Words, whole: float) -> bool:
    """Whether the title is in there, but so is more: a remark about the card, then."""
    runs = (run for run in _runs(said) if abs(len(run) - len(form)) <= 1)
    enough = min(SAME_SOUND, max(_PLURAL, whole + _SPARE_WORD))
    return any(similarity(lexicon, run, form) >= enough for run in runs)


def _parts(lexicon: Lexicon, said: Words, form: Words) -> Iterator[Words]:
    runs = (run for run in _runs(form) if abs(len(run) - len(said)) <= 2)
    yield from (run for run in runs if is_telling(lexicon, run))
    remaining = iter(form)
    if all(word in remaining for word in said):
        yield said  # the title with words left out


def _runs(words: Words) -> Iterator[Words]:
    count = len(words)
    return (words[i:j] for i in range(count) for j in range(i + 1, count + 1) if j - i < count)


def is_telling(lexicon: Lexicon, words: Words) -> bool:
    weighty = [word for word in words if not lexicon.is_in("small_words", word)]
    return len(weighty) > 1 or any(not lexicon.is_in("number_words", word) for word in weighty)


def _without_articles(lexicon: Lexicon, words: Words) -> Words:
    return tuple(word for word in words if not lexicon.is_in("articles", word)) or words
