"""All the traffic of a real game, recorded twice: what is still secret must make no difference."""

import json
from concurrent.futures import ThreadPoolExecutor

from tests.support.phones import Device, TypedHost, eventually

PLAYERS = ("Mia", "Noah", "Omar")
RANKS = (1, 2, 3, 4, 5, 0)
WORDS = ("Amber", "Birch", "Coral", "Delta", "Ember", "Fjord")
PLAYED = WORDS[:3]  # by everyone, in this order; the other three stay secret until the round ends


class Recording:
    """A whole game by three phones and a table screen, with every writer ranking WORDS so."""

    def __init__(self, table, ranking):
        self.ranking = ranking
        self.settled = []  # what each device was given once the host had finished each reply
        own_state = str(table.parent / "".join(ranking))
        with TypedHost("--seed", 7, "--table", table, XDG_STATE_HOME=own_state) as host:
            self.devices = [Device(host.address) for _ in range(len(PLAYERS) + 1)]
            self.phones = dict(zip(PLAYERS, self.devices, strict=False))
            for device in self.devices:
                device.post("join", code=host.code)
                device.watch()
            for name, phone in self.phones.items():
                phone.post("seat", name=name)
                phone.wait_for(lambda state: state["you"])
            self.game = phone.state()["game"]
            for round_ in (1, 2):
                self._play_round(round_)
            eventually(lambda: all(d.events[-1]["game"]["winners"] for d in self.devices))
        self.events = [event for device in self.devices for event in device.events]
        self.responses = [response for device in self.devices for response in device.responses]

    def _play_round(self, round_):
        for name in PLAYERS:
            self._tap(name, "theme", round=round_, theme=f"{name} asks, part {round_}")
        for hand in self.game["hands"][-len(PLAYERS) :]:
            items = [f"{word} {hand['writer']} {round_}" for word in self.ranking]
            self._tap(hand["writer"], "answers", round=round_, theme=hand["theme"], items=items)
        for word in PLAYED:
            self._tap("Mia", "button", button="next")
            while self.game["phase"] == "playing":
                holder = self.game["turn"]
                hand = [hand for hand in self.game["hands"] if hand["holder"] == holder][-1]
                (card,) = (card for card in hand["cards"] if card["item"].startswith(word))
                self._tap(holder, "card", number=card["number"])
        if round_ == 1:
            self._tap("Mia", "button", button="next")

    def _tap(self, name, kind, **body):
        moment, phone = self.game["moment"], self.phones[name]
        phone.post(f"tap/{kind}", moment=moment, **body).raise_for_status()
        self.game = phone.wait_for(lambda state: state["game"]["moment"] > moment)["game"]
        if self.game["round"] == 1:  # in round 2 the table is impatient, and taps during the count
            self.game = phone.wait_for(lambda state: state["game"]["phase"] != "revealing")["game"]
        self.settled.append([device.state() for device in self.devices])


def ranks_in(value):
    if isinstance(value, dict):
        if value.get("rank") is not None:
            yield value["item"], value["rank"]
        value = list(value.values())
    if isinstance(value, list):
        for part in value:
            yield from ranks_in(part)


def public_items(game):
    """Worked out afresh: the cards of whole tricks, and the hands of rounds that are over."""
    plays = game["trick"]["plays"] if game["trick"] else []
    unfinished = {play["item"] for play in plays} if len(plays) < len(PLAYERS) else set()
    for hand in game["hands"]:
        played = {card["item"] for card in hand["cards"] if card["played"]} - unfinished
        yield from (c["item"] for c in hand["cards"]) if len(played) == len(PLAYERS) else played


def while_all_leftovers_are_secret(recording):
    states = [state for step in recording.settled for state in step]
    ends = next(n for n, state in enumerate(states) if len(set(ranks_in(state))) > 9)
    varying = dict.fromkeys(("address", "code", "captions", "beat"))  # by the run, or its timing
    return [state | varying for state in states[:ends]]


def captions_until_the_round_ends(recording):
    early = [e for e in recording.events if e["game"] and len(set(ranks_in(e))) <= 6]
    captions = [caption for event in early for caption in event["captions"]]
    return {c["number"]: c["text"] for c in captions if c["reply"] > 1}  # the first has the code


def test_no_response_or_event_gives_a_secret_rank_away(tmp_path):
    table = tmp_path / "table.yaml"
    table.write_text(f"players: {list(PLAYERS)}")
    a, b, c, d, e, f = WORDS
    rankings = ((d, a, e, b, c, f), (f, a, d, b, c, e))  # the played cards rank alike in both
    with ThreadPoolExecutor() as pool:
        recordings = list(pool.map(Recording, (table, table), rankings))

    for recording in recordings:
        bodies = [json.loads(response.content) for response in recording.responses]
        states = [body for body in bodies if body] + recording.events
        for state in states:
            for item, rank in ranks_in(state):
                assert item in public_items(state["game"])
                assert rank == RANKS[recording.ranking.index(item.split()[0])]
        assert len(set(ranks_in(recording.events[-1]))) == 2 * len(PLAYERS) * len(RANKS)

    one, other = map(while_all_leftovers_are_secret, recordings)
    assert one == other
    assert one[-1]["game"]["trick"]["number"] == len(PLAYERS)
    one, other = map(captions_until_the_round_ends, recordings)
    said_in_both = one.keys() & other.keys()
    assert all(one[number] == other[number] for number in said_in_both)
    assert any(WORDS[-1] in one[number] for number in said_in_both)
