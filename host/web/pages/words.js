import wording from "/wording.js";

document.documentElement.lang = wording.language;
document.title = wording.title;

export function say(key, values = {}) {
  return (wording[key] ?? wording.failed).replace(/\{(\w+)\}/g, (_, name) => values[name] ?? "");
}

export function listed(names) {
  try {
    return new Intl.ListFormat(wording.language).format(names);
  } catch {
    return names.join(", ");
  }
}
