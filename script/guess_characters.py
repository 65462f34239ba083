"""Can a character's favorites be guessed from its introduction? See docs/stand-ins.md.

With no argument, print the trials. With a file of `NUMBER ITEM` lines, score it.
"""

import random
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from host.dialogue.characters import Character, Ranking
from host.storage.characters import load_characters
from host.text import identity

TRIALS_EACH = 20


def trials() -> Iterator[tuple[Character, Ranking, list[str]]]:
    luck = random.Random(0)
    for character in load_characters("en"):
        for ranking in luck.sample(character.rankings, min(TRIALS_EACH, len(character.rankings))):
            yield character, ranking, luck.sample(ranking.items, len(ranking.items))


def show() -> None:
    print("In each trial, someone has written five favorites and one dislike, which are shuffled.")
    print("Pick the one that you think they like best. Answer with lines of `NUMBER ITEM`.")
    for number, (character, ranking, items) in enumerate(trials(), 1):
        print(f"\n{number}. {character.introduction}\nTheme: {ranking.theme}")
        print(f"Items: {'; '.join(items)}")


def score(answers: Path) -> None:
    lines = (line.strip().partition(" ") for line in answers.read_text("utf-8").splitlines())
    guesses = {number.rstrip(".:"): identity(item) for number, _, item in lines}
    right, asked = Counter[str](), Counter[str]()
    for number, (character, ranking, _) in enumerate(trials(), 1):
        items = [identity(item) for item in ranking.items]
        if guesses.get(str(number)) not in items:
            sys.exit(f"{answers}: trial {number} is not answered with one of its items")
        asked[character.name] += 1
        right[character.name] += guesses[str(number)] in items[:2]
    for name in asked:
        print(f"{name}: {right[name]} of {asked[name]}")
    print(f"A top-two card: {right.total()} of {asked.total()}, where chance is a third")


if __name__ == "__main__":
    score(Path(sys.argv[1])) if sys.argv[1:] else show()
