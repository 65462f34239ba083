// The table screen: it only watches, and turns its own pages.

import { fitText, turnPages } from "./fit.js";
import { draw, start } from "./page.js";
import { tablePage } from "./views/table.js";

const PAGE_MS = 8000;
const STANDINGS_MS = 20000;

/** @type {string | null} */
let listsOf = null; // at the end of a game; null for the standings
/** @type {string[]} */
let writers = [];
let timer = 0;

/** @param {string | null} name */
function show(name) {
  listsOf = name;
  draw();
  turnLater();
}

function turn() {
  if (turnPages() && writers.length) show(writers[writers.indexOf(listsOf ?? "") + 1] ?? null);
  else turnLater();
}

function turnLater() {
  clearTimeout(timer);
  timer = setTimeout(turn, writers.length && !listsOf ? STANDINGS_MS : PAGE_MS);
}

start({
  view: (state) => tablePage(state, listsOf, show),
  follow({ game: { finale }, closed }, before) {
    const earlier = before?.game.finale;
    writers = finale?.told && !closed ? finale.writers.map(({ name }) => name) : [];
    if (finale && (!earlier || finale.spotlight.caption !== earlier.spotlight.caption)) {
      listsOf = earlier ? finale.spotlight.name : null;
      turnLater();
    }
    if (!writers.includes(listsOf ?? "")) listsOf = null;
  },
  drawn: fitText,
});
addEventListener("resize", fitText);
addEventListener("click", ({ target }) => target instanceof Element && target.closest(".fit") && turn());
turnLater();
