// A phone's page: the parts that are always there, and which view fills the rest.

import { h, onSubmit } from "../dom.js";
import { say } from "../words.js";
import { answerButtons, button } from "./buttons.js";
import { heldBy, writtenBy } from "./game.js";
import { headline, progress } from "./headline.js";
import * as pieces from "./pieces.js";
import { playing } from "./playing.js";
import { lobby, seatPicker } from "./seating.js";
import { interlude, writing } from "./writing.js";

/** @type {(state: State, phone: Phone) => Content} */
export function phonePage(state, phone) {
  const { game, you } = state;
  return [
    h("header",
      pieces.logo(),
      h(".who", you && h("b", you.name), h("p", progress(game).map((part) => h("span", part)))),
      h("button.quiet", { onclick: () => phone.open("invite") }, say("invite")),
      you && h("button.quiet", { onclick: () => phone.open("more") }, say("more"))),
    you ? seated(state, you, phone) : seatPicker(state, phone),
    h("footer",
      h(".captions", { role: "log", tabindex: 0, "aria-label": say("host_says") },
        pieces.captions(state.captions)),
      game.phase !== "finished" && answerButtons(state, phone)),
    pieces.beat(state),
    h("dialog.invite", { "aria-label": say("invite_heading") },
      pieces.invitation(state),
      h("form", { method: "dialog" },
        h("button.primary", say("close")),
        you && h("button.quiet", { onclick: phone.leave }, say("leave")))),
    you && menu(state, phone),
  ];
}

/** @type {(state: State, you: You, phone: Phone) => Content} */
function seated(state, you, phone) {
  const { game } = state;
  if (game.phase === "seating") return lobby(state, phone);
  if (game.phase === "finished") {
    // "Play again" comes after the recap, and not under the thumb that has been tapping "Next".
    return h("main.ending",
      h("h1.champion", headline(game)),
      h("p.eyebrow", say("recap")),
      pieces.recap(game),
      answerButtons(state, phone));
  }
  const [held, written] = [heldBy(game, you.name), writtenBy(game, you.name)];
  if (!held || !written) return h("main.waiting", interlude(say("dealt_in_soon"), headline(game)));
  return game.phase === "writing" ? writing(state, held, written, phone) : playing(state, held, phone);
}

/** @type {(state: State, phone: Phone) => Content} */
function menu({ actions, limits }, phone) {
  const requests = actions.filter(({ purpose }) => purpose === "request");
  return h("dialog.more", { "aria-label": say("more") },
    h("form", { method: "dialog" },
      h("button.primary", say("close")),
      requests.map((action) => button("quiet", action, phone))),
    h("form", { method: "dialog", onsubmit: onSubmit(phone.rename) },
      h("label", say("rename_label"), h("input", { required: true, maxlength: limits.name })),
      h("button.quiet", say("rename"))));
}
