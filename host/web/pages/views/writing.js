// A phone's two jobs before play: a theme for one neighbour, and six answers for the other.

import { h, onInput, onSubmit } from "../dom.js";
import { say } from "../words.js";
import { button, named } from "./buttons.js";
import { heldBy, writtenBy } from "./game.js";
import { headline, subline } from "./headline.js";
import { faultAt, logo, rankBadge } from "./pieces.js";

const RANKS = [1, 2, 3, 4, 5, 0];
const EXAMPLES_SHOWN = 8;

/** @type {(heading: string, hint?: string, ...more: Content[]) => Content} */
export const interlude = (heading, hint, ...more) =>
  h("section.interlude", logo(), h("h1", heading), h("p.hint", hint), more);

/**
 * The one job of its own that a phone shows. A question to the whole table comes first, unless
 * that would snatch away what is being typed.
 * @type {(state: State, phone: Phone) => "theme" | "answers" | null}
 */
export function taskOf({ game, you }, { theme, answers: { draft } }) {
  const [held, written] = you ? [heldBy(game, you.name), writtenBy(game, you.name)] : [];
  if (game.phase !== "writing" || !held || !written || game.unfinished.length) return null;
  const hasBegun = held.theme ? draft?.items.some(Boolean) : theme.typed;
  if ((game.practising || game.ask === "yes_or_no") && !hasBegun) return null;
  if (!held.theme) return "theme";
  return written.theme && !written.ready && draft ? "answers" : null;
}

/** @type {(state: State, held: Hand, written: Hand, phone: Phone) => Content} */
export function writing(state, held, written, phone) {
  const task = taskOf(state, phone);
  const { draft } = phone.answers;
  return h("main.writing", { key: state.game.round },
    task === "theme" && themePicker(held, phone),
    task === "answers" && draft && answerForm(state, written, draft, phone),
    !task && betweenTasks(state, written, phone));
}

/** @type {(state: State, written: Hand, phone: Phone) => Content} */
function betweenTasks(state, written, phone) {
  const { game } = state;
  if (game.question || game.ask === "paused") return interlude(headline(game), subline(game) ?? "");
  if (!written.ready) return interlude(say("theme_awaited", written));
  return interlude(say("answers_sent"), headline(game),
    named(state, "reopen").map((action) => button("page", action, phone)),
    faultAt("page", phone.fault));
}

/** @type {(hand: Hand, phone: Phone) => Content} */
function themePicker(hand, { theme, editTheme, fault }) {
  return h("section.panel.themes",
    h("h1", say("theme_heading", hand)),
    h("p.hint", say("theme_hint", hand)),
    theme.ideas.map((idea) =>
      h("button.idea", { key: idea, onclick: () => editTheme.choose("ideas", idea) }, idea)),
    faultAt("ideas", fault),
    h("form", { onsubmit: onSubmit((typed) => editTheme.choose("theme", typed)) },
      h("label", say("theme_label"),
        h("input", { value: theme.typed, autocomplete: "off", oninput: onInput(editTheme.type) })),
      faultAt("theme", fault),
      h("button.primary", say("theme_send", hand))));
}

/** @type {(state: State, hand: Hand, draft: Draft, phone: Phone) => Content} */
function answerForm(state, hand, draft, phone) {
  const { stalled, refusal, moved } = phone.answers;
  const examples = state.you?.examples.slice(0, EXAMPLES_SHOWN).join(", ");
  return h("form.panel.answers", { onsubmit: onSubmit(phone.editAnswers.send) },
    h("p.eyebrow", say("answers_intro", hand)),
    h("h1", hand.theme),
    h("p.hint", say(draft.shuffled ? "answers_shuffled" : "answers_hint")),
    h("ol.rows", draft.items.map((_, place) => row(state, draft, place, phone))),
    examples && h("p.hint", say("examples", { examples })),
    refusal.error && refusal.row === undefined &&
      h("p.fault", { role: "alert" }, refusal.text ?? say(refusal.error)),
    draft.sending && stalled && h("p.fault", { role: "alert" }, say("still_sending")),
    h("button.primary", { disabled: draft.sending }, say(draft.sending ? "sending" : "answers_send")),
    h("p.unseen", { "aria-live": "assertive" },
      moved !== null && say("moved", { item: draft.items[moved], place: placeName(moved) })));
}

/** @param {number} place */
function placeName(place) {
  const rank = RANKS[place];
  return say(["dislike", "top_favorite"][rank] ?? "favorite", { rank });
}

/**
 * The six rows stay where they are, and the answers move between them.
 * @type {(state: State, draft: Draft, place: number, phone: Phone) => Content}
 */
function row({ game, limits }, { items, sending }, place, { answers, editAnswers: edit }) {
  const { error, row: refused } = answers.refusal;
  const over = [...items[place].trim()].length - limits.item;
  const fault = over > 0 ? say("too_long_by", { count: over }) : refused === place && error && say(error);
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => edit.key(place, event);
  return h("li.row", { is: { dragged: answers.dragged === place, faulty: fault } },
    rankBadge(game, RANKS[place]),
    h(".slip",
      h(".growing", { "data-text": items[place] },
        h("textarea", {
          value: items[place], rows: 1, disabled: sending,
          autocomplete: "off", placeholder: placeName(place), "aria-label": placeName(place),
          "aria-invalid": String(Boolean(fault)),
          enterkeyhint: place === items.length - 1 ? "done" : "next",
          oninput: onInput((text) => edit.type(place, text)),
          onkeydown,
        })),
      h("button.grip", {
        type: "button", disabled: sending, "aria-label": say("move", { what: placeName(place) }),
        onkeydown,
        onpointerdown: (/** @type {PointerEvent} */ event) => edit.grab(place, event),
        // Chromium would take a quick drag for a fling, and swallow the next tap to stop it.
        ontouchmove: (/** @type {TouchEvent} */ event) => event.preventDefault(),
        onpointermove: edit.drag,
        onpointerup: edit.drop,
        onpointercancel: edit.drop,
      })),
    fault && h("p.fault", { role: "alert" }, fault));
}
