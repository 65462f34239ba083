"""Things for calibration to listen to: moves, near misses and talk, in all sorts of rooms."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from host.audio.samples import SPEECH_RATE, Clip, Samples
from host.dialogue.expectation import Ask, Expectation
from host.dialogue.meanings import Command, PlayCard, Query
from host.errors import BadFileError
from host.fitting.examples import Example, read_examples
from host.language import files
from host.language.language import Language
from host.language.templates.grammar import BY_NUMBER
from host.recognition.sounds import resemblance
from host.rules.cards import HAND_SIZE, JOKER, RANKS
from host.simulation.corpus import Recording
from host.simulation.distortion import in_any_room, scrap
from host.simulation.programs import Speak

# How often each kind of synthetic trial comes up.
_MIX = {
    "card": 18,
    "rank": 22,
    "near_card": 11,
    "near_rank": 6,
    "scrap": 7,
    "command": 15,
    "claim": 4,
    "several_ranks": 3,
    "part_of_a_title": 4,
    "numbered": 2,
    "template": 2,
    "sentence": 20,
    "move_in_a_sentence": 22,
}
_MOVES = ("play", "rank", "correct_rank", "swap_card", "next")
_CROWD_LINES = 40
_SLIPS = 0.2  # the chance that a move is not kept from naming a card or a rank which has gone
_COMMANDS = (Command.UNDO, Query("repeat"), Query("score"), Query("help"), Command.PAUSE)


@dataclass(frozen=True)
class Trial:
    """What was said, and at what moment. Talk that is only a scrap has no words."""

    said: str
    ask: str  # card, rank, ranks (of a whole trick), next or confirm
    hand: tuple[str, ...] = ()
    gone: tuple[int, ...] = ()  # the ranks that the hand has shown, or its played cards' places
    voice: str = ""  # if it is known

    @property
    def expectation(self) -> Expectation:
        turn = Expectation.for_card(self.hand)
        if self.ask == "confirm":
            return replace(turn, choices=(PlayCard(turn.cards[0]),))
        if self.ask in ("rank", "ranks"):
            ranks = tuple(rank for rank in RANKS if rank not in self.gone)
            due = turn.cards[: 1 if self.ask == "rank" else 3]
            return Expectation(Ask.RANK, due, ranks=ranks, in_play=turn.cards[:3])
        if self.ask == "card":
            played = tuple(card for card in turn.cards if card.number - 1 in self.gone)
            held = tuple(card for card in turn.cards if card not in played)
            return replace(turn, cards=held, other_cards=played)
        return Expectation(Ask.NEXT, in_play=turn.cards[:3])


class Trials:
    def __init__(self, language: Language, voices: Mapping[str, Speak], seed: int = 0) -> None:
        path = language.intents / "examples" / "calibration.yaml"
        lists = [files.read(path).get(name) for name in ("titles", "words", "talk")]
        if not all(
            isinstance(texts, list) and len({*map(str, texts)}) > HAND_SIZE for texts in lists
        ):
            raise BadFileError(path, None, "needs seven or more each of titles, words and talk")
        self._titles, self._words, self._talk = ([*dict.fromkeys(map(str, t or ()))] for t in lists)
        self._language, self._voices = language, voices
        self._dice = random.Random(seed)
        examples = read_examples(path.parent, files.read(path).get("examples", ()))
        requests = [replace(e, situation="card") for e in examples if e.situation == "any"][::6]
        self._examples = [
            e for e in examples if e.situation in ("card", "rank", "after")
        ] + requests
        lines = self._dice.choices(self._talk, k=_CROWD_LINES)
        self._crowd = [self._say(line, self._dice.choice([*voices])) for line in lines]

    def synthetic(self, count: int) -> Iterator[tuple[Trial, Clip]]:
        for kind in self._dice.choices(list(_MIX), list(_MIX.values()), k=count):
            trial = replace(getattr(self, f"_{kind}")(), voice=self._dice.choice([*self._voices]))
            speech = self._say(trial.said, trial.voice) if trial.said else self._some_talk()
            yield trial, in_any_room(speech, self._crowd, self._dice)

    def recorded(self, recordings: Sequence[Recording], times: int) -> Iterator[tuple[Trial, Clip]]:
        """Each as it is, and then in other rooms. A card also serves as a near miss for others."""
        self._crowd += [r.clip.samples for r in recordings if r.kind == "talk"]
        cards = (r.truth.lower() for r in recordings if r.kind == "card")
        self._words = [*{word.lower(): word for word in (*cards, *self._words)}.values()]
        for round_, recording in ((n, r) for n in range(times) for r in recordings):
            said, clip = recording.truth, recording.clip
            if recording.kind == "rank":
                trial = Trial(said, "rank", self._some(self._titles), self._gone(int(said)))
            elif recording.kind == "card" and round_ % 2 == 0:
                trial = Trial(said, "card", self._hand(said))
            else:
                trial = self._near_card(said) if self._dice.random() < 0.7 else Trial(said, "rank")
            trial = replace(trial, voice=recording.speaker and f"recorded-{recording.speaker}")
            yield trial, in_any_room(clip.samples, self._crowd, self._dice) if round_ else clip

    def _card(self) -> Trial:
        hand = self._hand()
        place = self._dice.randrange(len(hand))
        return Trial(hand[place], "card", hand, self._gone(place))

    def _part_of_a_title(self) -> Trial:
        title = self._dice.choice([t for t in self._titles if " " in t] or self._titles)
        words = title.split()
        cut = self._dice.randrange(len(words) - 1 or 1) + 1
        said = max(" ".join(words[:cut]), " ".join(words[cut:]), key=len)
        return Trial(said, "card", self._hand(title))

    def _rank(self) -> Trial:
        rank = self._dice.choice([*RANKS, JOKER])  # which has two names
        return Trial(self._word_for(rank), "rank", self._some(self._titles), self._gone(rank))

    def _several_ranks(self) -> Trial:
        hand, count = self._some(self._titles), self._dice.choice([2, 3])
        said = [*map(self._word_for, self._dice.choices(RANKS, k=count))]
        if self._dice.random() < 0.65:
            if self._dice.random() < 0.25:  # "Penguin was fine, Sloth was more"
                said = self._dice.sample(self._words, count)
            said = [*map(self._claim_for, self._dice.sample(hand[:3], count), said)]
        return Trial(", ".join(said), "ranks", hand)

    def _near_card(self, word: str | None = None) -> Trial:
        """Hints bend any syllable into the card that is most like it."""
        word = self._dice.choice(self._words) if word is None else word
        unlike = (other for other in self._words if self._language.similarity(word, other) < 84)
        nearest = sorted(unlike, key=lambda other: -resemblance(word, other))[:12]
        hand = self._hand(self._dice.choice(nearest).capitalize())
        hand = tuple(item for item in hand if item.lower() != word.lower())
        return Trial(word, "card", hand, self._gone())

    def _near_rank(self) -> Trial:
        ask = self._dice.choice(["rank", "rank", "rank", "next", "confirm"])
        return Trial(self._dice.choice(self._words), ask, self._some(self._titles), self._gone())

    def _scrap(self) -> Trial:
        ask = self._dice.choice(["card", "card", "rank", "ranks", "next", "next", "confirm"])
        return Trial("", ask, self._hand(), self._gone())

    def _command(self) -> Trial:
        ask, command = self._dice.choice(
            [("next", Command.NEXT), ("confirm", Command.YES), ("confirm", Command.NO)] * 2
            + [(self._dice.choice(["card", "rank", "next"]), Command.UNDO)]
            + [(self._dice.choice(["card", "rank", "next"]), self._dice.choice(_COMMANDS))]
        )
        return Trial(self._language.phrase(command), ask, self._hand())

    def _claim(self) -> Trial:
        hand, rank = self._hand(), self._word_for(self._dice.choice(RANKS))
        if self._dice.random() < 0.3:  # "Penguin was fine"
            rank = self._dice.choice(self._words)
        said = self._claim_for(self._dice.choice(hand[:3]), rank)
        return Trial(said, self._dice.choice(["rank", "ranks", "next", "next"]), hand)

    def _claim_for(self, title: str, rank: str) -> str:
        templates = self._language.templates
        slot = "{joker}" if rank in templates.lists["rank"][str(JOKER)][1:2] else "{rank}"
        ways = [way for way in templates.ways_to_say.get("claim", ()) if slot in way]
        return self._dice.choice(ways or ["{it} {rank}"]).format(it=title, rank=rank, joker=rank)

    def _word_for(self, rank: int) -> str:
        return self._dice.choice(self._language.templates.lists["rank"][str(rank)][:2])

    def _numbered(self) -> Trial:
        moment = Trial("", "card", self._hand(), self._gone())
        play = PlayCard(self._dice.choice(moment.expectation.cards))
        return replace(moment, said=self._language.phrase(play, BY_NUMBER))

    def _template(self) -> Trial:
        moment = Trial("", self._dice.choice(["card", "rank", "rank", "next"]), self._hand())
        sentences = self._language.listening(moment.expectation).sentences
        return replace(moment, said=self._dice.choice(sentences or [""]))

    def _sentence(self) -> Trial:
        return self._one_of(self._examples)

    def _move_in_a_sentence(self) -> Trial:
        """Most of the examples are near misses, and most answers to the host are not."""
        return self._one_of([e for e in self._examples if e.meaning in _MOVES])

    def _one_of(self, examples: Sequence[Example]) -> Trial:
        example = self._dice.choice(examples or [Example("card", t, "") for t in self._talk])
        named = example.marked("card", "other")
        hand = self._hand(*named)
        if example.situation == "rank":  # the first cards are those on the table
            hand = tuple(sorted(hand, key=lambda title: title not in named))
        return Trial(example.text, example.situation.replace("after", "next"), hand)

    def _hand(self, *held: str) -> tuple[str, ...]:
        pool = self._dice.choice([self._titles, [word.capitalize() for word in self._words]])
        cards = {title.lower(): title for title in (*self._some(pool), *held)}
        hand = [*cards.values()][-HAND_SIZE:]
        return tuple(self._dice.sample(hand, len(hand)))

    def _gone(self, named: int | None = None) -> tuple[int, ...]:
        """Some way into a round. What a player names has seldom gone."""
        places = [n for n in range(HAND_SIZE) if n != named or self._dice.random() < _SLIPS]
        return tuple(self._dice.sample(places, self._dice.choice([0, 0, 1, 2, 3, 4])))

    def _some(self, pool: Sequence[str]) -> tuple[str, ...]:
        return tuple(self._dice.sample(pool, HAND_SIZE))

    def _say(self, text: str, voice: str) -> Samples:
        tone = self._dice.choice("..!?") if text[-1].isalnum() else ""
        speed = self._dice.uniform(0.8, 1.2 if " " in text else 1.4)
        return self._voices[voice](text + tone, speed).at(SPEECH_RATE).samples

    def _some_talk(self) -> Samples:
        return scrap(self._dice.choice(self._crowd), self._dice)
