// What surrounds either page: the way in, and news of the connection.

import { h, onSubmit } from "../dom.js";
import { say } from "../words.js";
import { faultAt, logo } from "./pieces.js";

/**
 * @param {Link} link
 * @param {Fault} fault
 * @param {(state: State) => Content} view
 * @param {(code: string) => void} join
 */
export function frame({ state, needsCode, online }, fault, view, join) {
  const trouble = state && !online && !needsCode && say(state.closed ? "closed" : "offline");
  const waiting = h("main.door", logo(), h("p", say("connecting")));
  return [
    h(".trouble", { role: "status" }, trouble),
    needsCode ? door(fault, join) : state ? view(state) : waiting,
  ];
}

/** @type {(fault: Fault, join: (code: string) => void) => Content} */
function door(fault, join) {
  return h("main.door",
    logo(),
    h("p.eyebrow", say("title")),
    h("h1", say("code_heading")),
    h("form", { onsubmit: onSubmit(join) },
      h("input.code", {
        inputmode: "numeric", autocomplete: "off", required: true,
        placeholder: "····", "aria-label": say("code_label"),
      }),
      faultAt("code", fault),
      h("button.primary", say("join"))),
    h("p.hint", say("code_hint")));
}
