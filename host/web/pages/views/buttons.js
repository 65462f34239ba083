// The host's table of actions, as buttons.

import { h } from "../dom.js";
import { say } from "../words.js";
import { cardAction, heldBy } from "./game.js";
import { rankName } from "./pieces.js";

/** @type {(look: string, action: Action, phone: Phone, more?: Attributes, label?: Content) => Content} */
export function button(look, action, phone, more = {}, label = undefined) {
  return h(`button.${look}`, {
    key: `${action.name}/${action.about}`,
    "aria-disabled": String(phone.settling),
    onclick: () => phone.press(action),
    ...more,
  }, label ?? say(`button_${action.name}`, { player: action.about }));
}

/**
 * Whatever the host is waiting for.
 * @type {(state: State, phone: Phone) => Content}
 */
export function answerButtons(state, phone) {
  const { game, you } = state;
  const play = cardAction(state, phone.selected);
  const card = you && heldBy(game, you.name)?.cards.find(({ number }) => number === play?.about);
  if (play && card) return h(".buttons", button("primary", play, phone, {}, say("play_card", card)));
  const answers = state.actions.filter(({ purpose }) => purpose === "answer");
  const ranks = answers.some(({ name }) => name === "rank");
  return [
    ranks && h("p.asked", say("rank_wanted", { item: game.rankWanted || say("untitled", game) })),
    h(".buttons", answers.map((action) =>
      typeof action.about === "number"
        ? button("primary", action, phone,
          { "data-rank": action.about, "aria-label": rankName(game, action.about) }, action.about)
        : button("primary", action, phone))),
  ];
}
