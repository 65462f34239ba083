// Private browsing may refuse storage. What is typed then lasts as long as the page.

/** @type {<T>(name: string) => T[]} */
export function load(name) {
  try {
    return [...JSON.parse(localStorage.getItem(`favhost.${name}`) ?? "[]")];
  } catch {
    return [];
  }
}

/** @type {(name: string, entries: object[]) => void} */
export function save(name, entries) {
  try {
    localStorage.setItem(`favhost.${name}`, JSON.stringify(entries));
  } catch {
    // As above.
  }
}
