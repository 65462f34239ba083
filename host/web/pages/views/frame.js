// What surrounds either page: the way in, and news of the connection.

import { h, onSubmit } from "../dom.js";
import { say } from "../words.js";
import { logo } from "./pieces.js";

/** @type {(link: Link, view: (state: State) => Content, join: (code: string) => void) => Content} */
export function frame({ state, needsCode, online, notice }, view, join) {
  const trouble = state && !online && !needsCode && say(state.closed ? "closed" : "offline");
  return [
    needsCode ? door(join) : state ? view(state) : h("main.door", logo(), h("p", say("connecting"))),
    h(".notice", { role: "alert" }, notice),
    h(".trouble", { role: "status" }, trouble),
  ];
}

/** @param {(code: string) => void} join */
function door(join) {
  return h("main.door",
    logo(),
    h("p.eyebrow", say("title")),
    h("h1", say("code_heading")),
    h("form", { onsubmit: onSubmit(join) },
      h("input.code", {
        inputmode: "numeric", autocomplete: "off", required: true,
        placeholder: "····", "aria-label": say("code_label"),
      }),
      h("button.primary", say("join"))),
    h("p.hint", say("code_hint")));
}
