// Runs a page: each state from the host is followed, which may have effects, and then drawn by
// views, which have none.

import { patch } from "./dom.js";
import { connect, listen, request } from "./link.js";
import { frame } from "./views/frame.js";
import { say } from "./words.js";

const NOTICE_MS = 5000;

/**
 * @typedef {object} Page
 * @property {(state: State) => Content} view
 * @property {(state: State, before: State | null) => void} [follow]
 * @property {() => void} [drawn]
 */

/** @type {Page} */
let page;
/** @type {Link} */
let link = { state: null, needsCode: false, online: false, notice: "" };
let noticeTimer = 0;

/** @param {Page} chosen */
export function start(chosen) {
  page = chosen;
  document.documentElement.lang = say("language");
  document.title = say("title");
  listen(update);
  draw();
  joinFromAddress();
  addEventListener("hashchange", joinFromAddress);
}

export function draw() {
  patch(document.body, frame(link, page.view, join));
  page.drawn?.();
}

/**
 * Makes a request, and shows why if it is refused. A late tap needs no telling off.
 * @type {(path: string, body?: object) => Promise<void>}
 */
export async function send(path, body = {}) {
  const { error } = await request(path, body);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => update({ notice: "" }), NOTICE_MS);
  update({ notice: error && error !== "too_late" ? say(error) : "" });
}

/** @param {Partial<Link>} news */
function update(news) {
  const before = link;
  link = { ...link, ...news };
  if (news.state) page.follow?.(news.state, before.state);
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
  await send("join", { code });
  connect();
}
