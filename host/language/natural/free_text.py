"""Names, themes and items: any words fit their templates, so the classifier has a say."""

from host.dialogue.expectation import CHATTING
from host.dialogue.meanings import AddPlayers, Dictate, Meaning, OfferTheme
from host.language.free_text.items import snapped
from host.language.free_text.names import as_name, names_in
from host.language.free_text.phrases import as_written, is_title_case, without_preamble
from host.language.natural.judging import judge, weighed
from host.language.natural.parsed import Parsed
from host.language.readers.players import seating
from host.language.reading import Reading, Verdict
from host.language.utterance import Utterance

_LABELS = {"names": ("names", "join"), "theme": ("theme",), "items": ("item", "carried_item")}
_SURE, _LIKELY, _UNLIKELY = 0.85, 0.4, 0.12
_LONG_LIST = 3
_LONGEST_NAME = 2  # words


def is_free_text(situation: str, by_template: Reading) -> bool:
    return situation in _LABELS and (
        not by_template.options or bool(_texts(by_template.options[0]))
    )


def reconsider(parsed: Parsed, situation: str, by_template: Reading, addressed: bool) -> Reading:
    """The template's reading, a better one, or none if this was a request or a remark."""
    lexicon, kinds = parsed.context.lexicon, ("backchannels", "hesitations", "never_alone")
    if all(any(lexicon.is_in(kind, word) for kind in kinds) for word in parsed.said.words):
        is_title = parsed.said.written.isupper() or is_title_case(parsed.said)
        return by_template if is_title and len(parsed.said.written.rstrip(".")) > 1 else Reading()
    if by_template.verdict is Verdict.ACT and not addressed and _is_plain(parsed, by_template):
        return by_template
    labels = weighed(parsed, addressed)
    bare = len(parsed.said) <= _LONG_LIST and not any(map(lexicon.is_everyday, parsed.said.words))
    least = 0 if bare and by_template.options and situation != "names" else _UNLIKELY
    chance = sum(labels.get(label, 0) for label in _LABELS[situation])
    if chance < _LIKELY and (request := judge(parsed, addressed)).options:
        return request
    chatting = parsed.context.expectation.chatter >= CHATTING
    if chatting and chance < _SURE:  # the dialogue lets this pass, unless it is said again
        return Reading(Verdict.CONFIRM, by_template.options) if by_template.options else Reading()
    if chance < least:
        return Reading()
    if chance < _SURE and all(
        map(lexicon.is_everyday, set(parsed.said.words) - parsed.context.templates.vocabulary)
    ):
        return Reading()
    taken = _TAKERS[situation](parsed, next(iter(by_template.options), None))
    if taken is None:
        return Reading(near_miss=by_template.near_miss)
    agreed = by_template.verdict is Verdict.ACT and by_template.options == (taken,)
    upgraded = situation != "theme" or len(parsed.said) > 2 or by_template.verdict is Verdict.ACT
    sure = chance >= (_LIKELY if agreed else _SURE) and upgraded and not chatting
    return Reading(Verdict.ACT if sure else Verdict.CONFIRM, (taken,))


def _is_plain(parsed: Parsed, reading: Reading) -> bool:
    """Beyond the classifier's competence: a title with its capitals, a list, one odd word."""
    lexicon, expectation, said = parsed.context.lexicon, parsed.context.expectation, parsed.said
    meaning = reading.options[0]
    texts = _texts(meaning)
    if expectation.single or all(text in expectation.examples for text in texts):
        return True
    announcement = said.opening(lexicon.phrases("announcements"))
    if expectation.chatter >= CHATTING:  # "my theme is" opens no remark, but "number" may
        return is_title_case(said) or announcement > 1
    if announcement or is_title_case(said) or len(said) == 1:
        return True
    if isinstance(meaning, Dictate) and len(texts) >= _LONG_LIST and "," in said.written:
        return True
    taken = lexicon.split(" ".join(texts))
    if isinstance(meaning, AddPlayers):  # "pizza toppings" would be two of them
        rare = all(word not in parsed.classifier.common for word in taken.words)
        return (rare and not (expectation.chatter and len(taken) < len(said))) or all(
            name in said.source and name[0].isupper() for name in texts
        )
    is_its_own_title = len(taken) < len(said) and parsed.labels.get("item", 0) >= _SURE
    return not (
        is_its_own_title or len(taken) > _LONG_LIST or any(map(lexicon.is_everyday, taken.words))
    )


def _texts(meaning: Meaning | None) -> tuple[str, ...]:
    match meaning:
        case AddPlayers(texts) | Dictate(texts):
            return texts
        case OfferTheme(theme):
            return (theme,)
    return ()


def _names(parsed: Parsed, offered: Meaning | None) -> Meaning | None:
    lexicon, spans = parsed.context.lexicon, parsed.spans("name")
    if isinstance(offered, AddPlayers) and len(offered.names) >= len(spans):
        tagged = {word for span in spans for word in span.words}
        kept = [name for name in offered.names if tagged & {*lexicon.split(name).words}]
        if all(len(lexicon.split(name)) <= _LONGEST_NAME for name in kept):
            return seating(parsed.context, kept or offered.names)
    names = [name for span in spans for name in names_in(lexicon, span) or [as_name(span)]]
    return seating(parsed.context, names) if names else offered


def _theme(parsed: Parsed, offered: Meaning | None) -> Meaning | None:
    """A template that found the theme inside its own words knows where it begins."""
    lexicon, said, inner = parsed.context.lexicon, parsed.said, parsed.stretch("text")
    carried = isinstance(offered, OfferTheme) and len(lexicon.split(offered.theme)) < len(said) - 1
    if inner is None or carried or said.opening(lexicon.phrases("theme_openers")):
        return offered
    return (
        offered
        if offered and len(inner) == len(said)
        else OfferTheme(as_written(inner).rstrip("?!"))
    )


def _item(parsed: Parsed, offered: Meaning | None) -> Meaning | None:
    """ "I have nachos" is a card called nachos, and "I have a dream" is its own title."""
    lexicon, expectation = parsed.context.lexicon, parsed.context.expectation
    items = offered.items if isinstance(offered, Dictate) else ()
    said: Utterance | None = without_preamble(lexicon, parsed.said)
    if parsed.labels["carried_item"] > parsed.labels["item"]:
        stripped = items and len(lexicon.split(items[0])) < len(parsed.said)
        said = None if stripped else parsed.stretch("text")
    if not said or len(items) > 1:
        return offered
    held = [card.item for card in expectation.cards]
    return Dictate((snapped(lexicon, said, expectation.examples, held),))


_TAKERS = {"names": _names, "theme": _theme, "items": _item}
