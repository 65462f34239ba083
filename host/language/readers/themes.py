"""Themes and packs."""

from host.dialogue.meanings import ChoosePack, Instead, OfferTheme
from host.language.candidates import NEAR_MISS, Candidate, candidate, open_ended
from host.language.choosing import Context
from host.language.free_text.phrases import as_written, plausibility, without_preamble
from host.language.lexicon import Lexicon
from host.language.reading import Verdict
from host.language.templates import Match
from host.language.utterance import Utterance

_LONGEST_BARE_THEME = 5  # words; a longer one needs to sound like a theme


def choose_pack(context: Context, match: Match) -> Candidate | None:
    pack = context.pack(match.slots["pack"])
    return candidate(ChoosePack(pack)) if pack else None


def offer(context: Context, match: Match) -> Candidate | None:
    lexicon = context.lexicon
    said = without_preamble(lexicon, match.slots["text"])
    if said and lexicon.is_in("no", said.words[0]) and "," in said.gap_after(0):
        said = said.cut(1)  # to the host's suggestion
    if not said:
        return None
    theme = OfferTheme(as_written(said).rstrip("?"))
    verdict = plausibility(lexicon, said)
    if said.opening(lexicon.phrases("theme_openers")) or match.intent == "named_theme":
        verdict = Verdict.ACT
    elif not match.fixed_words and not _names_a_category(lexicon, said):
        verdict = min(verdict, Verdict.CONFIRM)
    if verdict is Verdict.IGNORE:
        return NEAR_MISS if match.fixed_words else None
    corrected = match.intent == "other_theme" and not context.expectation.choices
    return open_ended(match, candidate(Instead(theme) if corrected else theme, verdict=verdict))


def _names_a_category(lexicon: Lexicon, said: Utterance) -> bool:
    """Like "pizza toppings": short, plural, and no list."""
    plural = any(said.words[-1].endswith(ending) for (ending,) in lexicon.phrases("endings"))
    return plural and len(said) <= _LONGEST_BARE_THEME and "," not in as_written(said)
