// Every piece of text that is too small, or that spills out of its box or off the screen.
(leastSize) => {
  const faults = [];
  const within = (inner, outer, vertically) =>
    inner.left >= outer.left - 2 && inner.right <= outer.right + 2 &&
    (!vertically || (inner.top >= outer.top - inner.height / 4 && inner.bottom <= outer.bottom + inner.height / 4));
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (!text.data.trim() || !text.parentElement.checkVisibility()) continue;
    if (text.parentElement.closest(".unseen, .beat")) continue;
    const fault = (what) => faults.push(`${what}: ${text.data.slice(0, 30)}`);
    if (parseFloat(getComputedStyle(text.parentElement).fontSize) < leastSize) fault("small");
    const range = document.createRange();
    range.selectNode(text);
    const lines = [...range.getClientRects()];
    let scrolls = false;
    for (let box = text.parentElement; box; box = box.parentElement) {
      const style = getComputedStyle(box);
      scrolls ||= style.overflowY === "auto" || "page" in box.dataset;
      const edges = box.getBoundingClientRect();
      if (style.display !== "inline" && !lines.every((line) => within(line, edges, !scrolls))) {
        fault(`outside ${box.tagName}.${box.className}`);
      }
    }
  }
  for (const box of document.querySelectorAll("textarea")) {
    if (box.scrollHeight > box.clientHeight + 1) faults.push(`hidden typing: ${box.value}`);
  }
  if (document.documentElement.scrollWidth > screen.width) faults.push("the page is too wide");
  return faults;
}
