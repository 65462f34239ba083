// What a phone keeps. Every tab reads it afresh, so that none acts on what another has changed.

/** @type {Map<string, string>} */
const unsaved = new Map(); // private browsing may refuse storage

/** @type {<T>(name: string) => T[]} */
export function load(name) {
  try {
    return [...JSON.parse(unsaved.get(name) ?? localStorage.getItem(`favhost.${name}`) ?? "[]")];
  } catch {
    return [];
  }
}

/** @type {(name: string, entries: object[]) => void} */
export function save(name, entries) {
  try {
    localStorage.setItem(`favhost.${name}`, JSON.stringify(entries));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, JSON.stringify(entries));
  }
}
