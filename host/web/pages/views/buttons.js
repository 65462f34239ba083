// The host's table of actions, as buttons.

import { h } from "../dom.js";
import { say } from "../words.js";
import { cardAction, heldBy } from "./game.js";
import { rankQuestion } from "./headline.js";
import { faultAt, rankName } from "./pieces.js";

/**
 * @param {Control} control beside which a refusal is shown
 * @param {Action} action
 * @param {Phone} phone
 * @param {{ look?: string, label?: Content } & Attributes} [options]
 */
export function button(control, action, phone, { look = "quiet", label, ...more } = {}) {
  return h(`button.${look}`, {
    key: `${action.name}/${action.about}`,
    "aria-disabled": String(phone.settling),
    onclick: () => phone.press(control, action),
    ...more,
  },
    label ?? say(`button_${action.name}`, { player: action.about }),
    action.affects && h("small", action.affects));
}

/** @type {(state: State, ...names: string[]) => Action[]} */
export const named = ({ actions }, ...names) => actions.filter(({ name }) => names.includes(name));

/**
 * Whatever the host is waiting for. A phone that is `busy` with a task of its own is troubled only
 * with what holds up the whole table, and quietly.
 * @type {(state: State, phone: Phone, busy?: boolean) => Content}
 */
export function answerButtons(state, phone, busy = false) {
  const { game } = state;
  const isWanted = !busy || game.question || game.ask === "paused";
  const answers = isWanted ? state.actions.filter(({ purpose }) => purpose === "answer") : [];
  const play = playButton(state, phone);
  const asked = busy ? game.question : named(state, "rank").length > 0 && rankQuestion(game);
  return [
    asked && h("p.asked", asked),
    play,
    h(".buttons", answers.map((action) =>
      typeof action.about === "number"
        ? button("buttons", action, phone, {
          look: "primary", label: action.about, is: { unlikely: action.unlikely },
          "data-rank": action.about, "aria-label": rankName(game, action.about),
        })
        : button("buttons", action, phone, {
          look: busy || play || action.name === "goodbye" ? "quiet" : "primary",
        }))),
    faultAt("buttons", phone.fault),
  ];
}

/** @type {(state: State, phone: Phone) => Content} */
function playButton(state, phone) {
  const play = cardAction(state, phone.selected);
  const hand = heldBy(state.game, state.you?.name ?? null);
  const card = hand?.cards.find(({ number }) => number === play?.about);
  return play && card && h(".buttons.play",
    button("buttons", play, phone, { look: "primary", label: say("play_card", card) }));
}
