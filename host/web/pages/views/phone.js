// A phone's page: the parts that are always there, and which view fills the rest.

import { h, onSubmit } from "../dom.js";
import { say } from "../words.js";
import { answerButtons, button, named } from "./buttons.js";
import * as ending from "./finale.js";
import { heldBy, writtenBy } from "./game.js";
import { headline, progress, subline } from "./headline.js";
import * as pieces from "./pieces.js";
import { playing } from "./playing.js";
import { lobby, seatPicker } from "./seating.js";
import { interlude, taskOf, writing } from "./writing.js";

/** @type {(state: State, phone: Phone) => Content} */
export function phonePage(state, phone) {
  const { game, you } = state;
  const finale = (you || state.left) && game.finale;
  return [
    h("header",
      pieces.logo(),
      h(".who", you && h("b", you.name), h("p", progress(game).map((part) => h("span", part)))),
      h("button.quiet", { onclick: () => phone.open("invite") }, say("invite")),
      you && h("button.quiet", { onclick: () => phone.open("more") }, say("more"))),
    finale ? ended(state, finale, phone) : you ? seated(state, you, phone) : unseated(state, phone),
    h("footer",
      h(".captions", { role: "log", tabindex: 0, "aria-label": say("host_says") },
        pieces.captions(state.captions)),
      !finale && answerButtons(state, phone, taskOf(state, phone) !== null)),
    pieces.beat(state),
    ending.confetti(game),
    invitation(state, phone),
    you && menu(state, phone),
  ];
}

/** @type {(state: State, phone: Phone) => Content} */
function unseated(state, phone) {
  const { game, teaming } = state;
  if (teaming) return h("main.waiting", interlude(say("teaming", { player: teaming }), headline(game)));
  return h("main.picker",
    seatPicker(state, phone),
    game.finale && ending.standings(game, game.finale),
    h("a", { href: "/table" }, say("watch")));
}

/** @type {(state: State, you: You, phone: Phone) => Content} */
function seated(state, you, phone) {
  const { game } = state;
  if (game.phase === "seating") return lobby(state, phone);
  const [held, written] = [heldBy(game, you.name), writtenBy(game, you.name)];
  if (held && written) {
    return game.phase === "writing" ? writing(state, held, written, phone) : playing(state, held, phone);
  }
  const leaving = named(state, "depart", "remove").filter(({ about }) => about === you.name);
  return h("main.waiting", interlude(say("dealt_in_soon"), headline(game),
    h("button.quiet", { onclick: () => phone.open("more") }, say("misspelled")),
    leaving.map((action) => button("page", action, phone, { label: say("stop_waiting") })),
    pieces.faultAt("page", phone.fault)));
}

/**
 * "Play again" is under the standings, and not under the thumb that has been tapping "Next".
 * @type {(state: State, finale: Finale, phone: Phone) => Content}
 */
function ended(state, finale, phone) {
  const { game } = state;
  return h("main.ending",
    h("h1.champion", headline(game)),
    ending.standings(game, finale),
    subline(game) && h("p.asked", subline(game)),
    !state.closed && answerButtons(state, phone),
    finale.told && [
      finale.writers.length > 0 &&
        h("a.quiet.keepsake", { href: phone.keepsake.href, download: say("keepsake_file") }, say("keepsake")),
      ending.findings(finale),
      finale.writers.map((writer) => ending.lists(game, writer)),
    ],
    !state.you && !state.closed && seatPicker(state, phone));
}

/** @type {(state: State, phone: Phone) => Content} */
function invitation(state, phone) {
  const isUnsent = taskOf(state, phone) === "answers" && phone.answers.draft?.items.some(Boolean);
  return h("dialog.invite", { "aria-label": say("invite_heading") },
    pieces.invitation(state),
    h("form", { method: "dialog" }, h("button.primary", say("close"))),
    state.you && h("button.quiet", { onclick: phone.leave },
      say("leave"), isUnsent && h("small", say("leave_wipes"))),
    pieces.faultAt("leave", phone.fault));
}

/** @type {(state: State, phone: Phone) => Content} */
function menu({ actions }, phone) {
  const requests = actions.filter(({ purpose }) => purpose === "request");
  return h("dialog.more", { "aria-label": say("more") },
    h("form", { method: "dialog" }, h("button.primary", say("close"))),
    h("form", { onsubmit: onSubmit(phone.rename) },
      h("label", say("rename_label"), h("input", { autocomplete: "off" })),
      pieces.faultAt("rename", phone.fault),
      h("button.quiet", say("rename"))),
    requests.map((action) => button("menu", action, phone)),
    pieces.faultAt("menu", phone.fault));
}
