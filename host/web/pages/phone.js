// A player's phone: what it remembers between states, and what each touch does.

import * as answers from "./answers.js";
import { fault, send } from "./faults.js";
import { follow as followKeepsake, keepsake } from "./keepsake.js";
import { draw, start } from "./page.js";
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
  fault,
  keepsake,
  claim: (control, name) => send(control, "seat", { name, late: true }),
  leave() {
    answers.wipe();
    send("leave", "leave").then(closeDialogs);
  },
  rename: (name) => send("rename", "tap/rename", { name }).then(closeDialogs),
  select(number) {
    phone.selected = phone.selected === number ? null : number;
    settle();
  },
  press(control, { name, about }) {
    if (phone.settling) return;
    send(control, "tap/button", { button: name, about, moment }).then(closeDialogs);
    settle();
  },
  open(dialog) {
    /** @type {HTMLDialogElement} */ (document.querySelector(`dialog.${dialog}`)).showModal();
  },
};

/** @param {boolean} wasTaken a refusal keeps its dialog open, to be read there */
function closeDialogs(wasTaken) {
  if (wasTaken) document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
}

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

function beckon() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  requestAnimationFrame(() => document.querySelector(".hand")?.scrollIntoView({ block: "nearest" }));
}

/** @param {State | null} state */
const isMyTurn = (state) => state?.game.phase === "playing" && state.game.turn === state.you?.name;

start({
  view: (state) => phonePage(state, phone),
  follow(state, before) {
    moment = state.game.moment;
    answers.follow(state);
    theme.follow(state, before);
    followKeepsake(state, draw);
    const isNewQuestion = state.game.question && state.game.question !== before?.game.question;
    if (isNewQuestion || !cardAction(state, phone.selected)) phone.selected = null;
    if (state.game.phase !== before?.game.phase && !isMyTurn(state)) scrollTo(0, 0);
    if (isMyTurn(state) && !isMyTurn(before)) beckon();
  },
});
