"""The packs' themes that are nearest to a hint such as "something about food"."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from host.dialogue.material import Likeness, Pack, Theme
from host.dialogue.meanings import Meaning, NoMeaning, Scores, ThemeHint

_WORTH_A_SEARCH = 0.1  # the hint's chance
_SHORTLIST, _KEPT = 20, 8
_NEAR = 0.35  # a cosine, below which the themes that were tried had nothing to do with the hint


@dataclass(frozen=True)
class ThemeFinder:
    likeness: Likeness
    packs: Sequence[Pack]
    for_children: tuple[str, ...]  # what that pack is like, besides its name

    def filled(self, scores: Scores) -> Scores:
        def with_themes(meaning: Meaning | NoMeaning) -> Meaning | NoMeaning:
            if isinstance(meaning, ThemeHint) and scores[meaning] >= _WORTH_A_SEARCH:
                return ThemeHint(meaning.hint, self.nearest(meaning.hint))
            return meaning

        return {with_themes(meaning): chance for meaning, chance in scores.items()}

    def nearest(self, hint: str) -> tuple[str, ...]:
        """A hint may be about a theme's subject, or about the kind of pack that it is in."""
        fits = {
            pack: max(
                self.likeness(hint, (pack.name, *self.for_children * pack.for_children), False)
            )
            for pack in self.packs
        }
        # Any short text is a little like any pack's name, so only what stands out counts.
        usual = median(fits.values())
        leads = {theme: max(0.0, fits[pack] - usual) for pack in fits for theme in pack.themes}

        def ranked(themes: Sequence[Theme], roughly: bool) -> dict[Theme, float]:
            own = self.likeness(hint, [theme.ask for theme in themes], roughly)
            scores = {theme: fit + leads[theme] for theme, fit in zip(themes, own, strict=True)}
            return {theme: scores[theme] for theme in sorted(themes, key=lambda t: -scores[t])}

        best = ranked([*ranked([*leads], roughly=True)][:_SHORTLIST], roughly=False)
        return tuple(theme.ask for theme, score in best.items() if score >= _NEAR)[:_KEPT]
