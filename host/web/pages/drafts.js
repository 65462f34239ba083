// Each writer's ranking, kept on the phone until the read-out so that it can be mended. The host
// never sends one back.

import { load, save } from "./storage.js";

const HAND_SIZE = 6;
const KEPT = 6;

/** @type {Draft[]} */
let drafts = load("drafts");

/** @type {(draft: Draft, hand: Hand | Draft) => boolean} */
const isFor = (draft, hand) =>
  draft.writer === hand.writer && draft.round === hand.round && draft.theme === hand.theme;

/**
 * `earlier` is the same writer's draft from before a theme or a name was put right.
 * @type {(hand: Hand, earlier: Draft | null) => Draft}
 */
export function draftFor(hand, earlier) {
  const kept = drafts.find((draft) => isFor(draft, hand));
  if (kept) return kept;
  const { writer, round, theme, ready, cards } = hand;
  if (earlier?.round === round) {
    drafts = drafts.filter((draft) => !isFor(draft, earlier));
    return keep({ ...earlier, writer, theme, sending: false });
  }
  const items = ready ? cards.map((card) => card.item) : Array(HAND_SIZE).fill("");
  return { writer, round, theme, items, shuffled: ready };
}

/** @param {Draft} draft */
export function keep(draft) {
  drafts = [draft, ...drafts.filter((other) => !isFor(other, draft))].slice(0, KEPT);
  save("drafts", drafts);
  return draft;
}

/** @param {Hand[]} hands */
export function forget(hands) {
  const left = drafts.filter((draft) => !hands.some((hand) => isFor(draft, hand)));
  if (left.length < drafts.length) save("drafts", (drafts = left));
}
