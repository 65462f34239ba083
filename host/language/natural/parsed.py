"""An utterance as the classifier sees it, and the parts of it that are meant."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from host.dialogue.meanings import CardRef
from host.language.choosing import Context
from host.language.natural.classifier import Classifier
from host.language.natural.features import Token
from host.language.natural.labels import competing, situation_at
from host.language.natural.mentions import Mention, mentions_in, tokens_of
from host.language.similarity import PLAUSIBLE
from host.language.utterance import Utterance

_CLEAR_CHOICE = 1.5  # of log-odds, between the mention that is meant and the next
# The cosine of a description with its title, and its lead over the next title's.
_ALIKE, _LEAD = 0.35, 0.05


@dataclass(frozen=True)
class Parsed:
    context: Context
    classifier: Classifier
    said: Utterance
    mentions: Sequence[Mention]

    @classmethod
    def of(cls, context: Context, classifier: Classifier, said: Utterance) -> "Parsed":
        return cls(context, classifier, said, mentions_in(context, said, classifier.common))

    @cached_property
    def tokens(self) -> list[Token]:
        return tokens_of(self.context, self.said, self.mentions)

    @cached_property
    def labels(self) -> dict[str, float]:
        situation = situation_at(self.context.expectation.ask)
        among = competing(self.classifier.labels, situation)
        return self.classifier.classify(self.tokens, situation, "?" in self.said.source, among)

    @property
    def is_a_noun_phrase(self) -> bool:
        """Like "the video game", with nothing round it."""
        lexicon, (first, *rest) = self.context.lexicon, self.said.words
        plain = len(rest) in (1, 2, 3) and not any(lexicon.is_in("small_words", w) for w in rest)
        return plain and lexicon.is_in("articles", first)

    def without_guesses(self) -> "Parsed":
        kept = [one for one in self.mentions if not one.is_guess]
        return self if kept == self.mentions else replace(self, mentions=kept)

    def meant(
        self, kind: str, fits: Callable[[Mention], object] = lambda _: True
    ) -> tuple[Mention | None, bool]:
        """Of "Oslo, no, Lima", the second. Also whether the choice is clear."""
        found = [one for one in self.mentions if one.kind == kind and fits(one)]
        if len({(one.cards, one.rank) for one in found}) < 2:
            return max(found, key=lambda one: one.score, default=None), True
        between = (self.said.words[one.end : other.start] for one, other in pairwise(found))
        if any(self.context.lexicon.is_in("or", word) for words in between for word in words[:2]):
            return None, False  # still making up their mind
        tags = self.classifier.tag(kind, self.tokens)
        by_start = {token.start: tag for token, tag in zip(self.tokens, tags, strict=True)}
        best = max(found, key=lambda one: by_start[one.start])
        rivals = (o for o in found if (o.cards, o.rank) != (best.cards, best.rank))
        return best, by_start[best.start] - max(by_start[o.start] for o in rivals) >= _CLEAR_CHOICE

    def spans(self, slot: str) -> list[Utterance]:
        """Each run of words that the tagger takes for the slot."""
        runs: list[tuple[int, int]] = []
        for token, tag in zip(self.tokens, self.classifier.tag(slot, self.tokens), strict=True):
            if tag > 0:
                start = runs.pop()[0] if runs and runs[-1][1] == token.start else token.start
                runs.append((start, token.end))
        return [self.said.cut(start, end) for start, end in runs]

    def stretch(self, slot: str) -> Utterance | None:
        """From the first word that the tagger takes for the slot to the last."""
        if not (spans := self.spans(slot)):
            return None
        return self.said.cut(
            self.said.place_of(spans[0]), self.said.place_of(spans[-1]) + len(spans[-1])
        )

    def with_description(self, cards: Sequence[CardRef]) -> "Parsed | None":
        """As if "the pirate film" were the title of the one card that it is most like."""
        encoder, words = self.classifier.encoder, self.stretch("description")
        words = self.said if self.is_a_noun_phrase else words
        if not (words and cards and encoder and encoder.ready):
            return None
        if all(map(self.context.lexicon.is_everyday, words.words)):
            return None
        start, described = self.said.place_of(words), encoder.encode(words.written)
        end = start + len(words)
        fits = {
            card: float(encoder.encode(card.said_as or card.item) @ described) for card in cards
        }
        best, *others = sorted(fits, key=fits.__getitem__, reverse=True)
        if fits[best] < _ALIKE:
            return None
        close = (best, *(card for card in others[:1] if fits[best] - fits[card] < _LEAD))
        kept = [one for one in self.mentions if one.end <= start or one.start >= end]
        mentions = [*kept, Mention("card", start, end, PLAUSIBLE, close)]
        return Parsed(self.context, self.classifier, self.said, mentions)
