// Runs a page: each state from the host is followed, which may have effects, and then drawn by
// views, which have none.

import { patch } from "./dom.js";
import { explain, fault, onFault, send } from "./faults.js";
import { connect, listen } from "./link.js";
import { frame } from "./views/frame.js";
import { say } from "./words.js";

/**
 * @typedef {object} Page
 * @property {(state: State) => Content} view
 * @property {(state: State, before: State | null) => void} [follow]
 * @property {() => void} [drawn]
 */

/** @type {Page} */
let page;
/** @type {Link} */
let link = { state: null, needsCode: false, online: false };

/** @param {Page} chosen */
export function start(chosen) {
  page = chosen;
  document.documentElement.lang = say("language");
  document.title = say("title");
  listen(update);
  onFault(draw);
  draw();
  joinFromAddress();
  addEventListener("hashchange", joinFromAddress);
}

export function draw() {
  patch(document.body, frame(link, fault, page.view, join));
  page.drawn?.();
}

/** @param {Partial<Link>} news */
function update(news) {
  const before = link;
  link = { ...link, ...news };
  if (news.state) page.follow?.(news.state, before.state);
  const refusal = news.state?.refusal;
  if (refusal && before.state && refusal.number !== before.state.refusal?.number) explain(refusal);
  draw();
  if (link.needsCode && !before.needsCode) document.querySelector("input")?.focus();
}

function joinFromAddress() {
  const code = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  return code ? join(code) : connect();
}

/** @param {string} code */
async function join(code) {
  await send("code", "join", { code });
  connect();
}
