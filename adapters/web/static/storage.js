// Keeps a few values in the browser. In a frame, storage may be switched off, and nothing is kept.

/**
 * Returns what this tab kept under a name, or else what any tab last did.
 * @param {string} name
 */
export function recall(name) {
  try {
    return sessionStorage.getItem(keyFor(name)) ?? localStorage.getItem(keyFor(name));
  } catch {
    return null;
  }
}

/**
 * Keeps a value, or with null forgets it.
 * @param {string} name
 * @param {string | null} value
 */
export function keep(name, value) {
  try {
    for (const storage of [sessionStorage, localStorage]) {
      if (value === null) {
        storage.removeItem(keyFor(name));
      } else {
        storage.setItem(keyFor(name), value);
      }
    }
  } catch {
    // The page works without it, until it is reloaded.
  }
}

/**
 * Two bots can share a host, under different paths.
 * @param {string} name
 */
function keyFor(name) {
  return `truecount ${location.pathname} ${name}`;
}
