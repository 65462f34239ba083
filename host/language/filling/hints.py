"""The packs' themes that are nearest to a hint such as "something about food"."""

from collections.abc import Callable, Sequence

from host.dialogue.material import Pack, Theme
from host.dialogue.meanings import Meaning, NoMeaning, Scores, ThemeHint

# Of a text to each of several, as a cosine. A rough measure is a hundred times as quick.
Likeness = Callable[[str, Sequence[str], bool], list[float]]

_WORTH_A_SEARCH = 0.1  # the hint's chance
_SHORTLIST, _KEPT = 20, 8
_NEAR = 0.3
_SHARE_OF_THE_PACK = 0.5


def with_nearest_themes(scores: Scores, packs: Sequence[Pack], likeness: Likeness) -> Scores:
    def filled(meaning: Meaning | NoMeaning) -> Meaning | NoMeaning:
        if isinstance(meaning, ThemeHint) and scores[meaning] >= _WORTH_A_SEARCH:
            return ThemeHint(meaning.hint, nearest_themes(meaning.hint, packs, likeness))
        return meaning

    return {filled(meaning): chance for meaning, chance in scores.items()}


def nearest_themes(hint: str, packs: Sequence[Pack], likeness: Likeness) -> tuple[str, ...]:
    """A hint may be about a theme's subject, or about the kind of pack that it is in."""
    fits = zip(packs, likeness(hint, [pack.name for pack in packs], False), strict=True)
    by_pack = {theme: _SHARE_OF_THE_PACK * fit for pack, fit in fits for theme in pack.themes}

    def ranked(themes: Sequence[Theme], roughly: bool) -> dict[Theme, float]:
        own = likeness(hint, [theme.ask for theme in themes], roughly)
        scores = {theme: fit + by_pack[theme] for theme, fit in zip(themes, own, strict=True)}
        return {theme: scores[theme] for theme in sorted(themes, key=lambda t: -scores[t])}

    best = ranked([*ranked([*by_pack], roughly=True)][:_SHORTLIST], roughly=False)
    return tuple(theme.ask for theme, score in best.items() if score >= _NEAR)[:_KEPT]
