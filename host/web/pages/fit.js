// Shrinks the text of each `.fit` element until it fits its box: an item may be one letter or a
// sentence, in any language, and the board must not move.

const STEP = 0.92;
const SMALLEST = 0.45;

const shape = (box) => `${box.clientWidth} ${box.clientHeight} ${box.textContent}`;
const overflows = (box) =>
  box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 2;

export function fitText() {
  let boxes = [...document.querySelectorAll(".fit")].filter((box) => box.fitted !== shape(box));
  const changed = boxes;
  for (const box of boxes) box.style.cssText = "";
  // All are measured together and then all are changed, which costs one layout a step.
  for (let scale = STEP; (boxes = boxes.filter(overflows)).length && scale > SMALLEST; scale *= STEP) {
    for (const box of boxes) {
      box.style.setProperty("--fit", scale);
      if (scale < 0.7) box.style.overflowWrap = "anywhere";
    }
  }
  for (const box of changed) box.fitted = shape(box);
}

addEventListener("resize", fitText);
