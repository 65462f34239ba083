"""An evening stopped at each kind of question, and a short notation for meanings."""

from functools import cache

from host.dialogue import meanings as m
from host.dialogue.policy import Verdict
from host.dialogue.state import ref
from tests.support.talk import HANDS, Evening, table

TRICK = ("next", "Kyoto", "nachos", "Birdemic")
_MOMENTS = {
    "hello": Evening,
    "names": lambda: Evening().after("Ana, Ben, Cleo"),
    "lesson offer": lambda: Evening().after("Ana, Ben, Cleo", "yes"),
    "second theme": lambda: Evening.seated("yes"),
    "writing": lambda: Evening.seated("yes", "yes", "yes"),
    "no items in": Evening.dictating,
    "two items in": lambda: Evening.dictating("Ludo, Uno"),
    "hand read back": lambda: Evening.dictating("Ludo, Uno, Risk, Chess, Go, Poker"),
    "spelling": lambda: Evening.dictating("Ludo", "spell it"),
    "Ana's card": lambda: Evening.on_paper("next"),
    "Ana's sushi": lambda: Evening(table(hands=HANDS | {"Ana": ("寿司", *HANDS["Ana"][1:])})).after(
        "next"
    ),
    "Ben's card": lambda: Evening.on_paper("next", "Kyoto"),
    "Cleo's card": lambda: Evening.on_paper("next", "Kyoto", "nachos"),
    "which troll": lambda: Evening.on_paper("next", "Kyoto", "nachos", "troll"),
    "ranks": lambda: Evening.on_paper(*TRICK),
    "one rank in": lambda: Evening.on_paper(*TRICK, "one"),
    "ranks with Troll 2": lambda: Evening.on_paper(*TRICK[:3], "troll two"),
    "talk": lambda: Evening.on_paper(*TRICK, "one, two, zero"),
    "among stand-ins": lambda: Evening().after(
        "I'm Ana",
        "add a stand-in",
        "no",
        "yes",
        "ready",
        "Ludo, Uno, Risk, Chess, Go, Poker",
        "yes",
        "next",
    ),
    "five favorites in": lambda: Evening.brisk().meant(
        m.AddPlayers(("Ana",)),
        m.Command.DONE,
        m.Command.NO,
        m.Command.YES,
        m.Dictate(HANDS["Ben"][:5]),
    ),
    "paused": lambda: Evening.on_paper("pause"),
    "finished": lambda: play_out(Evening.with_known_ranks()),
}
MOMENTS = tuple(_MOMENTS)


@cache
def moment(name):
    """Shared between tests: read from it, and say nothing to it."""
    return _MOMENTS[name]()


def play_out(evening):
    """Finish a game whose ranks the host knows."""
    while not evening.view.winners:
        turn = evening.view.turn
        card = turn and ref(evening.view.held_by(turn).unplayed[0])
        evening.meant(m.PlayCard(card) if card else m.Command.NEXT)
    return evening


def brief(decision, numbers=False):
    if decision.verdict is Verdict.IGNORE:
        return "ignore"
    options = " | ".join(_brief(option, numbers) for option in decision.options)
    return options if decision.verdict is Verdict.ACT else f"confirm {options}"


def _brief(meaning, numbers):
    match meaning:
        case m.Command() | m.Query():
            parts = [meaning]
        case m.PlayCard(card):
            parts = ["play", card.number if numbers else card.item]
        case m.SayRanks(claims):
            parts = [p for c in claims for p in (c.card and c.card.item, c.player, c.rank)]
        case m.Instead(meant):
            parts = ["instead", _brief(meant, numbers)]
        case m.AddPlayers(names):
            parts = ["add", *names]
        case m.Dictate(items):
            parts = ["items", *items]
        case m.ChangeCard(card, text) | m.Spell(card, text):
            parts = [
                "spell" if isinstance(meaning, m.Spell) else "change",
                card and card.number,
                text,
            ]
        case m.AskAbout(m.Topic.PLAYED, None, None):
            parts = ["what_was_played"]
        case m.AskAbout(topic, card, player):
            parts = ["ask", topic, card and card.item, player]
        case m.Pronounce(card, reading):
            parts = ["call", card.item, reading]
        case m.ThemeHint(hint):
            parts = ["hint", hint]
        case _:
            values = (v if isinstance(v, tuple) else (v,) for v in vars(meaning).values())
            parts = [_VERBS[type(meaning)], *(getattr(v, "number", v) for vs in values for v in vs)]
    return " ".join(str(part) for part in parts if part is not None)


_VERBS = {
    m.ReadHand: "read",
    m.FreePhone: "free",
    m.Arrival: "join",
    m.Departure: "leave",
    m.AdjustScore: "points",
    m.SameRank: "same as",
    m.RenamePlayer: "rename",
    m.RemovePlayer: "remove",
    m.ChooseLeader: "lead",
    m.ChoosePack: "pack",
    m.OfferTheme: "theme",
    m.RemovePlayers: "remove",
    m.Reorder: "order",
    m.SwapSeats: "swap",
    m.SayName: "say",
    m.ChangeTheme: "retheme",
    m.AddCards: "add",
    m.DropCard: "drop",
    m.JoinCards: "join",
    m.SplitCard: "split",
    m.ReverseHand: "reverse",
    m.PlayUnheard: "unheard",
    m.TakeOver: "take over",
    m.Forget: "forget",
    m.ReadList: "list",
    m.AboutStandIn: "about",
    m.PlayAgainst: "against",
    m.AskStandIn: "why",
}
