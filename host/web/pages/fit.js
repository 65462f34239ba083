// Nothing on the table screen is cut. The text of a `.fit` box shrinks until it fits or reaches the
// least size that the style sheet allows, and what is still too long is shown a page at a time.

import { excess, showPage } from "./paging.js";

const STEP = 0.93;
const TEXTS = ".item, .name, h1, h3, p";

/** @type {WeakMap<Element, { shape: string, page: number, isLast: boolean }>} */
const fitted = new WeakMap();

/** @type {(within: ParentNode, selector: string) => HTMLElement[]} */
const all = (within, selector) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

export function fitText() {
  for (const box of all(document, ".fit")) {
    const shape = `${innerWidth} ${innerHeight} ${box.clientWidth} ${box.clientHeight} ${box.textContent}`;
    const before = fitted.get(box);
    if (before?.shape !== shape) shrink(box);
    const page = before?.shape === shape ? before.page : 0;
    fitted.set(box, { shape, page, isLast: showPage(box, page) });
  }
}

/** Gives whether the middle of the screen has had all its pages, and is back at the first. */
export function turnPages() {
  for (const box of all(document, ".fit")) {
    const shown = fitted.get(box);
    if (shown) shown.page = shown.isLast ? 0 : shown.page + 1;
  }
  fitText();
  return all(document, "main.fit").every((box) => !fitted.get(box)?.page);
}

/** @param {HTMLElement} box */
function shrink(box) {
  for (let scale = 1, larger = ""; ; scale *= STEP) {
    box.style.setProperty("--fit", String(scale));
    shrinkLongWords(box);
    const size = getComputedStyle(box).fontSize;
    if (size === larger || excess(box) <= 1) break;
    larger = size;
  }
}

/**
 * A word that is too wide shrinks its own text and no other. It breaks only at the least size.
 * @param {HTMLElement} box
 */
function shrinkLongWords(box) {
  const texts = all(box, TEXTS);
  texts.forEach((text) => text.style.removeProperty("font-size"));
  box.style.overflowWrap = "normal";
  const tooWide = texts.filter((text) => text.scrollWidth > text.clientWidth + 1);
  const sizes = tooWide.map((text) =>
    (parseFloat(getComputedStyle(text).fontSize) * STEP * text.clientWidth) / text.scrollWidth);
  tooWide.forEach((text, place) => (text.style.fontSize = `max(var(--least), ${sizes[place]}px)`));
  box.style.overflowWrap = "";
}
