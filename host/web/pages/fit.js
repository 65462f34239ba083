// Nothing on the table screen is cut. The text of a `.fit` box shrinks until it fits or reaches the
// least size that the style sheet allows, and what is still too long is shown a page at a time.

const STEP = 0.93;
const OVERLAP = 0.15; // of a page, where it must break in the middle of something

/** @type {WeakMap<Element, string>} */
const fitted = new WeakMap();

const boxes = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".fit")]);

/**
 * By layout alone, since an animation can carry a card outside its box for a moment.
 * @param {HTMLElement} box
 */
const excess = (box) =>
  /** @type {HTMLElement} */ (box.firstElementChild).offsetHeight - box.clientHeight;

/** @param {HTMLElement} box */
const breaksAWord = (box) =>
  [...box.querySelectorAll(".item, .name, h1, h3, p")].some(
    (text) => text.scrollWidth > text.clientWidth + 1,
  );

export function fitText() {
  for (const box of boxes()) {
    const shape = `${innerWidth} ${innerHeight} ${box.clientWidth} ${box.textContent}`;
    if (fitted.get(box) !== shape) shrink(box);
    fitted.set(box, shape);
  }
}

/** @param {HTMLElement} box */
function shrink(box) {
  box.style.overflowWrap = "normal";
  for (let scale = 1, larger = ""; ; scale *= STEP) {
    box.style.setProperty("--fit", String(scale));
    const size = getComputedStyle(box).fontSize;
    if (size === larger || (excess(box) <= 1 && !breaksAWord(box))) break;
    larger = size;
  }
  box.style.overflowWrap = "";
  box.scrollTo({ top: 0, behavior: "instant" });
}

export function turnPages() {
  for (const box of boxes()) {
    const atEnd = box.scrollTop + 1 >= excess(box);
    box.scrollTo({ top: atEnd ? 0 : box.scrollTop + pageLength(box) });
  }
}

/**
 * The next page starts with the first panel that is not wholly in view, or else the first such title.
 * @param {HTMLElement} box
 */
function pageLength(box) {
  const { top, bottom, height } = box.getBoundingClientRect();
  /** @param {string} selector */
  const stepsTo = (selector) =>
    [...box.querySelectorAll(selector)]
      .map((part) => part.getBoundingClientRect())
      .filter((part) => part.bottom > bottom)
      .map((part) => part.top - top);
  const toPanel = Math.min(...stepsTo("article"));
  if (toPanel > height * OVERLAP && toPanel <= height) return toPanel;
  return Math.min(...stepsTo(".item").filter((step) => step > 1), height * (1 - OVERLAP));
}
