// Turns the table screen's pages until they start again. Gives every title that was never wholly in
// view, every line that a page cut through, and any box that has more and does not say so.
async () => {
  const { turnPages } = await import("/fit.js");
  const faults = new Set();
  let unseen = [...document.querySelectorAll("main :is(.item, .name)")];
  for (let page = 0, pages = 1; page < pages; page++) {
    for (const box of document.querySelectorAll(".fit")) {
      const content = box.firstElementChild;
      const count = Number(box.dataset.page?.split("/")[1] ?? 1);
      pages = Math.max(pages, count);
      if (content.offsetHeight > box.clientHeight + 1 && !box.dataset.page) faults.add("no page count");
      const [above = 0, , below = above] = content.style.clipPath.match(/-?[\d.]+/g)?.map(Number) ?? [];
      const [outer, inner] = [box, content].map((element) => element.getBoundingClientRect());
      const top = Math.max(outer.top, inner.top + above);
      const bottom = Math.min(outer.bottom, inner.bottom - below);
      const walker = document.createTreeWalker(content, NodeFilter.SHOW_TEXT);
      while (walker.nextNode()) {
        const text = walker.currentNode;
        if (!text.parentElement.checkVisibility({ visibilityProperty: true })) continue;
        const range = document.createRange();
        range.selectNode(text);
        const shown = [...range.getClientRects()].map((line) =>
          (Math.min(line.bottom, bottom) - Math.max(line.top, top)) / line.height);
        if (shown.some((part) => part > 0.15 && part < 0.85)) faults.add(`sliced: ${text.data}`);
        if (shown.every((part) => part >= 0.85)) unseen = unseen.filter((one) => !one.contains(text));
      }
    }
    turnPages();
  }
  return [...faults, ...unseen.map((title) => `never shown: ${title.textContent}`)];
}
