// Choosing a theme for a neighbour.

import { send } from "./faults.js";
import { load, save } from "./storage.js";
import { heldBy } from "./views/game.js";

/** @type {ThemeForm} */
export const form = { ideas: [], typed: "" };

/** @type {{ holder: string, round: number, text: string }[]} */
let halfTyped = load("themes");
/** @type {Hand | undefined} */
let hand;

/** @type {(state: State, before: State | null) => void} */
export function follow(state, before) {
  hand = state.you ? heldBy(state.game, state.you.name) : undefined;
  if (hand?.theme && halfTyped.some(isMine)) edit.type("");
  form.typed = halfTyped.find(isMine)?.text ?? "";
  // The host deals afresh whenever someone takes a theme, which would move ideas under a finger.
  const ideas = state.you?.ideas ?? [];
  const redealt = before?.game.round === state.game.round && chosen(state) > chosen(before);
  const same = ideas.join("\n") === before?.you?.ideas.join("\n");
  if (!(redealt || same) || !form.ideas.length) form.ideas = ideas;
}

export const edit = {
  /** @param {string} text */
  type(text) {
    halfTyped = halfTyped.filter((entry) => !isMine(entry));
    if (hand && text) halfTyped.push({ holder: hand.holder, round: hand.round, text });
    save("themes", halfTyped);
    form.typed = text;
  },

  /** @type {(control: Control, theme: string) => unknown} */
  choose: (control, theme) => send(control, "tap/theme", { round: hand?.round, theme }),
};

/** @param {typeof halfTyped[number]} entry */
const isMine = ({ holder, round }) => holder === hand?.holder && round === hand.round;

/** @param {State} state */
const chosen = ({ game }) => game.hands.filter(({ theme }) => theme).length;
