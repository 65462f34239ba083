// A phone before the game: finding a seat, and waiting for the others.

import { h, onSubmit } from "../dom.js";
import { say } from "../words.js";
import { button } from "./buttons.js";
import { playersNow } from "./game.js";
import { headline } from "./headline.js";
import { seatLabel, seatList } from "./pieces.js";

/** @type {(state: State, phone: Phone) => Content} */
export function seatPicker({ game, limits }, phone) {
  const present = [...playersNow(game), ...game.waiting];
  const seats = present.length ? present : game.unfinished;
  const begun = game.phase !== "seating";
  const hint = game.unfinished.length ? "new_game_hint" : begun ? "late_hint" : "name_hint";
  return h("main.picker",
    h("h1", say("seat_heading")),
    game.unfinished.length > 0 && h("p.headline", headline(game)),
    h(".seats", seats.map((seat, place) =>
      h("button.seat", {
        key: seat.name, "data-seat": place, disabled: seat.taken,
        onclick: () => phone.claim(seat.name),
      }, seatLabel(seat)))),
    h("form.panel", { onsubmit: onSubmit(phone.claim) },
      h("label", say("name_label"),
        h("input", { required: true, maxlength: limits.name, autocomplete: "given-name" })),
      h("p.hint", say(hint)),
      h("button.primary", say("join"))),
    begun && seats.every((seat) => seat.taken) && h("p.hint", say("no_free_seat")),
    h("a", { href: "/table" }, say("watch")));
}

/** @type {(state: State, phone: Phone) => Content} */
export function lobby({ game, actions }, phone) {
  /** @param {Seat} seat */
  const removal = (seat) => actions
    .filter(({ name, about }) => name === "remove" && about === seat.name)
    .map((action) =>
      button("quiet", action, phone, { "aria-label": say("button_remove", { player: seat.name }) }, "×"));
  return h("main.lobby",
    h("h1", headline(game)),
    h("p.hint", say("lobby_hint")),
    seatList(game, removal),
    actions.filter(({ name }) => name === "stand_in").map((action) => button("quiet", action, phone)));
}
