// Pages are described afresh for each state, and patched in place so that typing, focus and
// animations carry on. Text only ever becomes a text node, which is what keeps it from being markup.

/** @type {WeakMap<Node, Described>} */
const descriptions = new WeakMap();

/**
 * h("li.card", { key: 3, is: { spent: true }, onclick }, ...children); the object is optional.
 * @param {string} selector
 * @param {(Attributes | Content)[]} parts
 * @returns {Described}
 */
export function h(selector, ...parts) {
  const [first] = parts;
  const hasAttributes = first?.constructor === Object && !Object(first).tag;
  const [tag, ...classes] = selector.split(".");
  const { key, is = {}, ...rest } = /** @type {Attributes} */ (hasAttributes ? first : {});
  const names = [...classes, ...Object.keys(is).filter((name) => is[name])].join(" ");
  return {
    tag: tag || "div",
    key: `${selector}/${key ?? ""}`,
    attributes: { ...rest, class: names || null },
    children: /** @type {Content[]} */ (parts.slice(hasAttributes ? 1 : 0)),
  };
}

/** @type {(action: (text: string) => void) => (event: SubmitEvent) => void} */
export const onSubmit = (action) => (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  event.preventDefault();
  action(form.querySelector("input")?.value ?? "");
};

/** @type {(action: (text: string) => void) => (event: InputEvent) => void} */
export const onInput = (action) => (event) =>
  action(/** @type {HTMLInputElement} */ (event.target).value);

/** @type {(parent: Element, content: Content) => void} */
export function patch(parent, content) {
  const spare = [...parent.childNodes];
  const nodes = flatten(content).map((child) => {
    const key = typeof child === "string" ? undefined : child.key;
    const index = spare.findIndex((node) => descriptions.get(node)?.key === key);
    const old = index < 0 ? null : spare.splice(index, 1)[0];
    if (typeof child === "string") return updateText(old ?? document.createTextNode(""), child);
    return update(old instanceof Element ? old : document.createElement(child.tag), child);
  });
  spare.forEach((node) => node.remove());
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index]);
  });
}

/** @type {(content: Content) => (Described | string)[]} */
function flatten(content) {
  if (Array.isArray(content)) return content.flatMap(flatten);
  if (typeof content === "number") return [String(content)];
  return content ? [content] : [];
}

/** @type {(node: Node, text: string) => Node} */
function updateText(node, text) {
  if (node.nodeValue !== text) node.nodeValue = text;
  return node;
}

/** @type {(node: Element, wanted: Described) => Node} */
function update(node, wanted) {
  for (const name of Object.keys({ ...descriptions.get(node)?.attributes, ...wanted.attributes })) {
    const value = wanted.attributes[name];
    if (name === "value" || name.startsWith("on")) {
      if (Reflect.get(node, name) !== value) Reflect.set(node, name, value ?? null);
    } else if (value === null || value === undefined || value === false) {
      node.removeAttribute(name);
    } else if (node.getAttribute(name) !== String(value)) {
      node.setAttribute(name, String(value));
    }
  }
  descriptions.set(node, wanted);
  patch(node, wanted.children);
  return node;
}
