// What outlasts a reload. A browser may refuse it, as it does in a sandboxed iframe.

const PREFIX = "mazeviz.1."; // with the format's version

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name));
  } catch {
    return null;
  }
}

/** Returns whether it was kept. */
export function store(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
