import wording from "./wording.js";

/** @type {(key: string, values?: object) => string} */
export function say(key, values = {}) {
  const text = wording[key] ?? wording.failed;
  return text.replace(/\{(\w+)\}/g, (_, name) => Reflect.get(values, name) ?? "");
}

/** @param {string[]} names */
export function listed(names) {
  try {
    return new Intl.ListFormat(wording.language).format(names);
  } catch {
    return names.join(", ");
  }
}
