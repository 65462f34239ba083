// A player's phone: what it remembers between states, and what each touch does.

import * as answers from "./answers.js";
import { draw, send, start } from "./page.js";
import * as theme from "./theme.js";
import { cardAction } from "./views/game.js";
import { phonePage } from "./views/phone.js";

const DOUBLE_TAP_MS = 500;
const BUZZ_MS = 120;

let moment = 0;
let settlingTimer = 0;

/** @type {Phone} */
const phone = {
  selected: null,
  settling: false,
  answers: answers.form,
  theme: theme.form,
  editAnswers: answers.edit,
  editTheme: theme.edit,
  claim: (name) => send("seat", { name, late: true }),
  leave: () => send("leave"),
  rename: (name) => send("tap/rename", { name }),
  select(number) {
    phone.selected = phone.selected === number ? null : number;
    settle();
  },
  press({ name, about }) {
    if (phone.settling) return;
    send("tap/button", { button: name, about, moment });
    settle();
  },
  open(dialog) {
    /** @type {HTMLDialogElement} */ (document.querySelector(`dialog.${dialog}`)).showModal();
  },
};

// The second half of a double tap must not land on whichever button comes next.
function settle() {
  phone.settling = true;
  draw();
  clearTimeout(settlingTimer);
  settlingTimer = setTimeout(() => {
    phone.settling = false;
    draw();
  }, DOUBLE_TAP_MS);
}

/** @param {State | null} state */
const isMyTurn = (state) => state?.game.phase === "playing" && state.game.turn === state.you?.name;

start({
  view: (state) => phonePage(state, phone),
  follow(state, before) {
    moment = state.game.moment;
    answers.follow(state);
    theme.follow(state, before);
    if (!cardAction(state, phone.selected)) phone.selected = null;
    if (state.game.phase !== before?.game.phase && !isMyTurn(state)) scrollTo(0, 0);
    if (isMyTurn(state) && !isMyTurn(before) && navigator.userActivation?.hasBeenActive) {
      navigator.vibrate?.(BUZZ_MS);
    }
  },
});
