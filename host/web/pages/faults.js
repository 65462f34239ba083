// Why the last tap did nothing, to be shown beside the control that was tapped.

import { request } from "./link.js";
import { say } from "./words.js";

const SHOWN_MS = 10000;

/** @type {Fault} */
export const fault = { control: "buttons", text: "" };

let timer = 0;
let onChange = () => {};

/** @param {() => void} listener */
export function onFault(listener) {
  onChange = listener;
}

/**
 * Makes a request for a control, and gives whether it was taken.
 * @type {(control: Control, path: string, body?: object) => Promise<boolean>}
 */
export async function send(control, path, body = {}) {
  fault.control = control;
  explain({});
  const reply = await request(path, body);
  if (reply.error) explain(reply);
  return !reply.error;
}

/** @param {Reply} reply */
export function explain({ error, text }) {
  fault.text = text ?? (error ? say(error) : "");
  clearTimeout(timer);
  if (fault.text) timer = setTimeout(() => explain({}), SHOWN_MS);
  onChange();
}
