// A phone before the game: finding a seat, and waiting for the others.

import { h, onSubmit } from "../dom.js";
import { say } from "../words.js";
import { button, named } from "./buttons.js";
import { colorOf, playersNow } from "./game.js";
import { headline } from "./headline.js";
import { faultAt, seatLabel, seatList } from "./pieces.js";

/** @type {(state: State, phone: Phone) => Content} */
export function seatPicker({ game, left }, phone) {
  const present = [...playersNow(game), ...game.waiting];
  const isListed = !left || present.some(({ name }) => name === left);
  const seats = isListed ? present : [...present, { name: left, taken: false }];
  const begun = game.phase !== "seating";
  const hint = game.unfinished.length ? "offer_hint" : begun ? "late_hint" : "name_hint";
  return [
    h("h1", say(left ? "come_back" : "seat_heading")),
    game.unfinished.length > 0 && h("p.headline", headline(game)),
    h(".seats", seats.map((seat) =>
      h("button.seat", {
        key: seat.name, ...colorOf(game, seat.name), disabled: seat.taken,
        onclick: () => phone.claim("seats", seat.name),
      }, seatLabel(seat)))),
    faultAt("seats", phone.fault),
    h("form.panel", { onsubmit: onSubmit((name) => phone.claim("name", name)) },
      h("label", say("name_label"), h("input", { autocomplete: "given-name" })),
      faultAt("name", phone.fault) || h("p.hint", say(hint)),
      h("button.primary", say("join"))),
    begun && seats.every((seat) => seat.taken) && h("p.hint", say("no_free_seat")),
  ];
}

/** @type {(state: State, phone: Phone) => Content} */
export function lobby(state, phone) {
  /** @param {Seat} seat */
  const removal = ({ name: player }) => named(state, "remove")
    .filter(({ about }) => about === player)
    .map((action) =>
      button("page", action, phone, { label: "×", "aria-label": say("button_remove", { player }) }));
  return h("main.lobby",
    h("h1", headline(state.game)),
    faultAt("page", phone.fault) || h("p.hint", say("lobby_hint")),
    seatList(state.game, removal),
    named(state, "stand_in").map((action) => button("page", action, phone)));
}
