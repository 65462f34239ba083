// What a player has typed and not yet sent. It stays on their phone, and outlasts a reload.

const HAND_SIZE = 6;
const STORE = "favhost.drafts";
const KEPT = 6;

let drafts = [];
try {
  drafts = [...JSON.parse(localStorage.getItem(STORE) ?? "[]")];
} catch {
  // Private browsing may refuse storage; a draft then lasts as long as the page.
}

let onScreen = null;

const isFor = (hand) => (draft) =>
  draft.writer === hand.writer && draft.round === hand.round && draft.theme === hand.theme;

export function draftFor(hand) {
  const { writer, round, theme } = hand;
  let draft = drafts.find(isFor(hand));
  if (!draft) {
    // The host may have misheard the theme or the name, and been put right since.
    const carried = onScreen?.round === round ? onScreen.items : Array(HAND_SIZE).fill("");
    draft = { writer, round, theme, items: [...carried] };
    drafts = [draft, ...drafts].slice(0, KEPT);
    saveDrafts();
  }
  onScreen = draft;
  return draft.items;
}

// Only once the host has the hand, so that a send that was lost costs nothing.
export function forgetDraft(hand) {
  onScreen = null;
  if (!drafts.some(isFor(hand))) return;
  drafts = drafts.filter((draft) => draft.round !== hand.round);
  saveDrafts();
}

export function saveDrafts() {
  try {
    localStorage.setItem(STORE, JSON.stringify(drafts));
  } catch {
    // As above.
  }
}
