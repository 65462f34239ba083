// The line to the host: one stream of whole states coming in, and small requests going out.

const SILENCE_MS = 25000; // the host sends something every ten seconds
const RETRY_MS = 1000;
const REPLY_MS = 8000;

/** @type {(news: Partial<Link>) => void} */
let report;
/** @type {EventSource | undefined} */
let stream;
let timer = 0;

/** @param {typeof report} listener */
export function listen(listener) {
  report = listener;
  addEventListener("online", connect);
  // A phone that was locked may not know that its connection is dead.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
}

/** @type {(path: string, body: object) => Promise<Reply>} */
export async function request(path, body) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), REPLY_MS);
  try {
    const response = await fetch(`/api/${path}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: patience.signal,
    });
    return await response.json();
  } catch {
    return { error: "unreachable" };
  }
}

export function connect() {
  stream?.close();
  const opened = (stream = new EventSource("/api/events"));
  connectAfter(SILENCE_MS);
  opened.onmessage = (event) => {
    const state = JSON.parse(event.data);
    connectAfter(SILENCE_MS);
    report({ ...(state.game && { state }), online: true, needsCode: false });
  };
  opened.onerror = async () => {
    opened.close();
    connectAfter(RETRY_MS);
    report({ online: false });
    const response = await fetch("/api/state").catch(() => null);
    if (response?.status === 401 && stream === opened) {
      connectAfter(SILENCE_MS);
      report({ needsCode: true });
    }
  };
}

/** @param {number} milliseconds */
function connectAfter(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(connect, milliseconds);
}
