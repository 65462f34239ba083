"""A game as one page to print or send. It is built as a tree, so players' text stays text."""

from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from host.dialogue import finale, findings
from host.dialogue.lines import Line, line, points
from host.language.language import Language
from host.rules.view import CardView, HandView, Phase, TrickView, View

_HERE = Path(__file__).parent
_COLOURS = 6  # in the style sheet


def recap_html(view: View, language: Language) -> str:
    return "<!doctype html>\n" + tostring(_Page(view, language).root(), "unicode", "html") + "\n"


def _tag(name: str, style: str, *content: Element | str, **attributes: str) -> Element:
    """Text, if there is any, comes first."""
    element = Element(name, attributes | ({"class": style} if style else {}))
    element.text = "".join(part for part in content if isinstance(part, str))
    element.extend(part for part in content if isinstance(part, Element))
    return element


def _text(name: str, style: str, text: str) -> Element:
    return _tag(name, style, text, dir="auto")


class _Page:
    def __init__(self, view: View, language: Language) -> None:
        self._view, self._language = view, language
        authors = (hand.author for hand in view.all_hands)
        self._winning = [card for trick in view.tricks if (card := trick.winning_card)]
        winners = (card.player for card in self._winning)
        self._names = list(dict.fromkeys((*view.scores, *authors, *winners)))

    def root(self) -> Element:
        title = self._words(line("keepsake.title"))
        eye = "data:image/svg+xml;base64," + b64encode(_file("pages/eye.svg").encode()).decode()
        head = _tag(
            "head",
            "",
            _tag("meta", "", charset="utf-8"),
            Element("meta", name="viewport", content="width=device-width, initial-scale=1"),
            _tag("title", "", title),
            _tag("link", "", rel="icon", href=eye),
            _tag("style", "", _file("keepsake.css")),
        )
        is_over = self._view.phase is Phase.FINISHED
        headline = finale.champions(self._view) if is_over else line("keepsake.unfinished")
        header = _tag(
            "header",
            "",
            _tag("img", "", src=eye, alt=""),
            _tag("p", "game", title),
            _tag("h1", "", self._words(headline)),
            _tag("ol", "standings", *self._standings()),
        )
        body = _tag("body", "", header, _tag("main", "", *self._sections()))
        return _tag("html", "", head, body, lang=self._language.code)

    def _standings(self) -> Iterator[Element]:
        champions = findings.champions(self._view)
        for standing in findings.standings(self._view):
            for player in standing.players:
                yield _tag(
                    "li",
                    self._colour(player) + " champion" * (player in champions),
                    _tag("span", "place", str(standing.place)),
                    _text("b", "", player),
                    _tag("span", "points", self._words(points(standing.points))),
                )

    def _sections(self) -> Iterator[Element]:
        view = self._view
        found = filter(None, map(self._words, finale.found(view)))
        hands = (hand for name in self._names for hand in findings.lists_of(view, name))
        sections = (
            (line("keepsake.findings"), "findings", [_tag("p", "", text) for text in found]),
            (line("keepsake.lists"), "lists", [self._list(hand) for hand in hands]),
            (line("keepsake.tricks"), "tricks", [self._trick(trick) for trick in view.decided]),
        )
        for heading, style, parts in sections:
            if parts:
                title = _tag("h2", "", self._words(heading))
                yield _tag("section", "", title, _tag("div", style, *parts))
        if view.decided:
            yield _tag("footer", "", self._words(line("keepsake.key")))

    def _list(self, hand: HandView) -> Element:
        hidden = tuple(card.item for card in hand.cards if card.item and card.rank is None)
        notes = [line("keepsake.never_shown", items=hidden)] if hidden else []
        notes += [line("keepsake.stand_in", name=hand.author)] if hand.invented else []
        return _tag(
            "article",
            self._colour(hand.author),
            _tag("h3", "", _text("b", "", hand.author), _text("span", "", hand.theme or "")),
            _tag("ol", "", *(self._card(card) for card in findings.best_first(hand))),
            *(_tag("p", "note", self._words(note)) for note in notes),
        )

    def _trick(self, trick: TrickView) -> Element:
        title = line("keepsake.trick", round=trick.round, number=trick.number)
        cards = (self._card(card, card.player) for card in trick.plays)
        heading = _tag("h3", "", _tag("span", "", self._words(title)))
        return _tag("article", self._colour(trick.winner or ""), heading, _tag("ol", "", *cards))

    def _card(self, card: CardView, player: str = "") -> Element:
        return _tag(
            "li",
            "won" * (card in self._winning),
            _tag("span", f"rank rank-{card.rank}", str(card.rank)),
            _text("span", "item", card.item),
            *([_text("small", "", player)] if player else []),
        )

    def _colour(self, name: str) -> str:
        return f"seat-{self._names.index(name) % _COLOURS}"

    def _words(self, said: Line) -> str:
        return " ".join(sentence.text for sentence in self._language.render(said))


def _file(name: str) -> str:
    return (_HERE / name).read_text(encoding="utf-8")
