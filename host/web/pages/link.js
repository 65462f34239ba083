// The line to the host: one stream of whole states coming in, and small requests going out.

import { h, patch } from "/dom.js";
import { fitText } from "/fit.js";
import { say } from "/words.js";

const SILENCE_MS = 25000; // the host sends something every ten seconds
const RETRY_MS = 1000;
const NOTICE_MS = 5000;

export const link = { state: null, needsCode: false, online: false, notice: "" };

let describe, stream, timer, noticeTimer;

export function start(page) {
  describe = page;
  draw();
  joinFromAddress();
  addEventListener("hashchange", joinFromAddress);
  addEventListener("online", connect);
  // A phone that was locked may not know that its connection is dead.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
}

export function draw() {
  const { state, needsCode, online, notice } = link;
  const waiting = () => h("main.door", logo(), h("p", say("connecting")));
  const trouble = state && !online && !needsCode && say(state.closed ? "closed" : "offline");
  patch(document.body, [
    needsCode ? door() : state?.game ? describe(state) : waiting(),
    h(".notice", { role: "alert" }, notice),
    h(".trouble", { role: "status" }, trouble),
  ]);
  fitText();
}

export function notify(key) {
  link.notice = key && say(key);
  clearTimeout(noticeTimer);
  if (key) noticeTimer = setTimeout(() => notify(""), NOTICE_MS);
  draw();
}

// Resolves to whether the host took it. A late tap needs no telling off.
export async function send(path, body = {}) {
  let error;
  try {
    const headers = { "Content-Type": "application/json" };
    const request = { method: "POST", headers, body: JSON.stringify(body) };
    const response = await fetch(`/api/${path}`, request);
    ({ error } = await response.json());
  } catch {
    error = "unreachable";
  }
  notify(error === "too_late" ? "" : error);
  return !error;
}

export const logo = () => h("img.logo", { src: "/eye.svg", alt: "" });

export function submitted(action) {
  return (event) => {
    event.preventDefault();
    action(event.target.elements);
  };
}

function door() {
  return h("main.door",
    logo(),
    h("p.eyebrow", say("title")),
    h("h1", say("code_heading")),
    h("form", { onsubmit: submitted(({ code }) => join(code.value)) },
      h("input.code", {
        name: "code", inputmode: "numeric", autocomplete: "off", required: true,
        placeholder: "····", "aria-label": say("code_label"),
      }),
      h("button.primary", say("join"))),
    h("p.hint", say("code_hint")));
}

function joinFromAddress() {
  const code = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  return code ? join(code) : connect();
}

async function join(code) {
  await send("join", { code });
  connect();
}

function connect() {
  stream?.close();
  stream = new EventSource("/api/events");
  later(SILENCE_MS);
  stream.onmessage = (event) => {
    Object.assign(link, { state: JSON.parse(event.data), online: true, needsCode: false });
    later(SILENCE_MS);
    draw();
  };
  stream.onerror = async () => {
    stream.close();
    link.online = false;
    later(RETRY_MS);
    const response = await fetch("/api/state").catch(() => null);
    if (response?.status === 401 && !link.online) {
      link.needsCode = true;
      later(SILENCE_MS);
    }
    draw();
  };
}

function later(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(connect, milliseconds);
}
