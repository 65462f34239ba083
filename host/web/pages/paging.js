// A box that is too full shows a page at a time. A page holds only whole panels, cards or lines.
// All is measured by layout alone, since an animation can carry a card outside its box for a moment.

/** @typedef {{ top: number, bottom: number, element?: HTMLElement }} Piece */

const MARGIN = 6; // pixels above a page, for its first card's glow

/** @param {HTMLElement} box */
const contentOf = (box) => /** @type {HTMLElement} */ (box.firstElementChild);

/** @param {HTMLElement} box */
export const excess = (box) => contentOf(box).offsetHeight - box.clientHeight;

/**
 * Gives whether that page is the last.
 * @type {(box: HTMLElement, page: number) => boolean}
 */
export function showPage(box, page) {
  const content = contentOf(box);
  box.querySelectorAll("[data-off-page]").forEach((element) => element.removeAttribute("data-off-page"));
  content.style.cssText = "";
  delete box.dataset.page;
  if (excess(box) <= 1) return true;

  box.dataset.page = "";
  const height = box.clientHeight - parseFloat(getComputedStyle(box, "::after").height) - MARGIN;
  const pieces = piecesOf(content, height);
  const tops = pageTops(pieces, height);
  const top = tops[Math.min(page, tops.length - 1)];
  const origin = topOf(content);
  let [from, to] = [top - MARGIN, top + height + MARGIN];
  for (const piece of pieces.filter((p) => p.top < top - 1 || p.bottom > top + height + 1)) {
    if (piece.element) piece.element.dataset.offPage = "";
    else if (piece.top < top) from = Math.max(from, piece.bottom);
    else to = Math.min(to, piece.top);
  }
  content.style.transform = `translateY(${origin + MARGIN - top}px)`;
  content.style.clipPath = `inset(${from - origin}px 0 ${origin + content.offsetHeight - to}px)`;
  box.dataset.page = `${page + 1} / ${tops.length}`;
  return page + 1 >= tops.length;
}

/**
 * Each page starts with the first piece that the one before had no room for.
 * @type {(pieces: Piece[], height: number) => number[]}
 */
function pageTops(pieces, height) {
  const top = Math.min(...pieces.map((piece) => piece.top));
  const rest = pieces.filter((piece) => piece.top > top && piece.bottom > top + height + 1);
  return [top, ...(rest.length ? pageTops(rest, height) : [])];
}

/**
 * The largest parts of an element that fit on a page.
 * @type {(element: HTMLElement, height: number) => Piece[]}
 */
function piecesOf(element, height) {
  const top = topOf(element);
  if (element.offsetHeight <= height) return [{ top, bottom: top + element.offsetHeight, element }];
  const children = /** @type {HTMLElement[]} */ ([...element.children]);
  const blocks = children.filter((child) => !["inline", "none"].includes(getComputedStyle(child).display));
  if (blocks.length) return blocks.flatMap((block) => piecesOf(block, height));
  const line = parseFloat(getComputedStyle(element).lineHeight);
  return Array.from({ length: Math.round(element.offsetHeight / line) }, (_, place) =>
    ({ top: top + place * line, bottom: top + (place + 1) * line }));
}

/** @type {(element: Element | null) => number} */
function topOf(element) {
  if (!(element instanceof HTMLElement)) return 0;
  return element.offsetTop + (element.offsetParent?.clientTop ?? 0) + topOf(element.offsetParent);
}
