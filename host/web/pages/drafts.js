// The ranking of whoever holds this phone's seat, kept until the read-out so that it can be mended.
// The host never sends one back, and it is wiped when the seat is left.

import { load, save } from "./storage.js";

const HAND_SIZE = 6;

/** @type {() => Draft[]} */
const kept = () => load("drafts");

/** @type {(hand: Hand) => Draft} */
export function draftFor({ writer, round, theme, ready, cards }) {
  const items = ready ? cards.map((card) => card.item) : Array(HAND_SIZE).fill("");
  const own = kept().find((draft) => draft.round === round && draft.theme === theme);
  return { ...(own ?? { round, theme, items, shuffled: ready }), writer };
}

/** @param {Draft} draft */
export const keep = (draft) => save("drafts", [draft]);

/** @param {(draft: Draft) => boolean} isWanted */
export function keepOnly(isWanted) {
  if (!kept().every(isWanted)) save("drafts", kept().filter(isWanted));
}
