// Pages are described afresh for each state, and patched in place so that typing, focus and
// animations carry on. Text only ever becomes a text node, which is what keeps it from being markup.

// h("li.card", { key: 3, is: { spent: true }, onclick }, ...children); the object is optional.
export function h(selector, ...children) {
  const hasAttributes = children[0]?.constructor === Object && !children[0].tag;
  const [tag, ...classes] = selector.split(".");
  const { key, is = {}, ...rest } = hasAttributes ? children.shift() : {};
  const names = [...classes, ...Object.keys(is).filter((name) => is[name])].join(" ");
  return {
    tag: tag || "div",
    key: `${selector}/${key ?? ""}`,
    attributes: { ...rest, class: names || null },
    children,
  };
}

export function patch(parent, children) {
  const wanted = [children].flat(Infinity).filter((child) => child || child === 0);
  const spare = [...parent.childNodes];
  const nodes = wanted.map((child) => {
    const index = spare.findIndex((node) => node.key === child.key);
    return update(index < 0 ? create(child) : spare.splice(index, 1)[0], child);
  });
  spare.forEach((node) => node.remove());
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index]);
  });
}

function create({ tag, key }) {
  return Object.assign(tag ? document.createElement(tag) : document.createTextNode(""), { key });
}

function update(node, child) {
  if (!child.tag) {
    if (node.data !== String(child)) node.data = child;
    return node;
  }
  for (const name of Object.keys({ ...node.given, ...child.attributes })) {
    const value = child.attributes[name];
    if (name === "value" || name.startsWith("on")) {
      if (node[name] !== value) node[name] = value ?? null;
    } else if (value == null || value === false) {
      node.removeAttribute(name);
    } else if (node.getAttribute(name) !== String(value)) {
      node.setAttribute(name, value);
    }
  }
  node.given = child.attributes;
  patch(node, child.children);
  return node;
}
