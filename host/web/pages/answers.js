// Typing, ordering and sending six answers.

import { draftFor, keep, keepOnly } from "./drafts.js";
import { request } from "./link.js";
import { draw } from "./page.js";
import { writtenBy } from "./views/game.js";

const RESEND_MS = 2000;
const PASSING = ["unreachable", "too_late", "not_resumed"]; // the next state settles these

/** @type {AnswerForm} */
export const form = { draft: null, stalled: false, refusal: {}, dragged: null, moved: null };

/** @type {Hand | undefined} */
let hand; // the last with a theme that this seat was seen to be writing
let delivering = false;

/** @param {State} state */
export function follow({ game, you }) {
  const others = game.players.map(({ name }) => name).filter((name) => name !== you?.name);
  // A game that is finished early may yet be taken up again, so its drafts stay.
  const isUnread = ["seating", "writing", "finished"].includes(game.phase);
  keepOnly(({ writer, round }) =>
    you !== null && !others.includes(writer) && (round > game.round || (round === game.round && isUnread)));
  const written = you && game.phase === "writing" ? writtenBy(game, you.name) : undefined;
  if (!written) return putAway();
  if (!written.theme) return;
  if (hand?.round === written.round && hand.theme !== written.theme) {
    change({ theme: written.theme, sending: false });
  }
  hand = written;
  form.draft = draftFor(hand);
  if (hand.ready) change({ sending: false });
  deliver();
}

/** Before the host has even been told, so that nothing is left if it cannot be reached. */
export function wipe() {
  keepOnly(() => false);
  putAway();
}

function putAway() {
  hand = undefined;
  Object.assign(form, { draft: null, refusal: {}, moved: null });
}

addEventListener("storage", () => {
  refresh();
  draw();
});

export const edit = {
  /** @type {(place: number, text: string) => void} */
  type(place, text) {
    const line = text.replace(/\n/g, " ");
    change({ items: items().map((item, other) => (other === place ? line : item)) });
    form.refusal = {};
    draw();
  },

  /** @type {(place: number, event: KeyboardEvent) => void} */
  key(place, event) {
    const inText = event.target instanceof HTMLTextAreaElement;
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step && (event.altKey || !inText) && place + step in items()) {
      event.preventDefault();
      move(place, place + step);
      draw();
      focus(rows()[place + step], inText ? "textarea" : ".grip");
    } else if (inText && event.key === "Enter" && !event.isComposing) {
      event.preventDefault();
      const next = rows()[place + 1];
      focus(next ?? document.body, next ? "textarea" : ".answers .primary");
    }
  },

  /** @type {(place: number, event: PointerEvent) => void} */
  grab(place, event) {
    if (form.draft?.sending) return;
    /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
    form.dragged = place;
    draw();
  },

  /** @param {PointerEvent} event */
  drag({ clientY }) {
    if (form.dragged === null) return;
    const offsets = rows().map((row) => {
      const { top, height } = row.getBoundingClientRect();
      return clientY - (top + height / 2);
    });
    const distances = offsets.map(Math.abs);
    const place = distances.indexOf(Math.min(...distances));
    if (place !== form.dragged) move(form.dragged, place);
    form.dragged = place;
    draw();
    rows()[place].style.setProperty("--lift", `${offsets[place]}px`);
  },

  drop() {
    rows().forEach((row) => row.style.removeProperty("--lift"));
    form.dragged = null;
    draw();
  },

  send() {
    change({ sending: true });
    form.refusal = {};
    draw();
    deliver();
  },
};

// A request that seems lost may yet arrive, so the rows stay locked until the host has them or has
// refused them. What it keeps is then always what is on the screen.
async function deliver() {
  if (delivering) return;
  delivering = true;
  for (let draft; (draft = refresh())?.sending; ) {
    const { writer, round, theme, items } = draft;
    const reply = await request("tap/answers", { round, theme, items });
    if (form.draft?.writer !== writer) continue;
    form.stalled = reply.error === "unreachable";
    if (reply.error && !PASSING.includes(reply.error)) {
      refuse(reply);
    } else {
      draw();
      await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
    }
  }
  delivering = form.stalled = false;
}

/** @param {Reply} reply */
function refuse(reply) {
  change({ sending: false });
  form.refusal = reply;
  draw();
  focus(rows()[reply.row ?? 0], "textarea");
}

/** @type {(from: number, to: number) => void} */
function move(from, to) {
  const moved = [...items()];
  moved.splice(to, 0, ...moved.splice(from, 1));
  change({ items: moved });
  Object.assign(form, { moved: to, refusal: {} });
}

/** @param {Partial<Draft>} changes */
function change(changes) {
  if (hand) keep((form.draft = { ...draftFor(hand), ...changes }));
}

/** Another tab may have changed the draft, or wiped it. */
const refresh = () => (form.draft = hand ? draftFor(hand) : null);
const items = () => refresh()?.items ?? [];
const rows = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".row")]);

/** @type {(within: Element | undefined, selector: string) => void} */
function focus(within, selector) {
  /** @type {HTMLElement | null | undefined} */ (within?.querySelector(selector))?.focus();
}
