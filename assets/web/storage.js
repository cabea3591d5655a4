// What outlasts a reload. A browser may refuse it, as it does in a sandboxed iframe.

const PREFIX = "mazeviz.";

/** Every text that a page of mazeviz has stored, by name. */
export function allStored() {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    return Object.fromEntries(names.map((name) => [name.slice(PREFIX.length), localStorage.getItem(name)]));
  } catch {
    return {};
  }
}

/** Stores a text, or with null, deletes one. Returns whether that worked. */
export function store(name, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}
