// What the table keeps on the device. A browser may refuse, and play must then go on without it.

/** A random name for this load of the page, by which the server and other windows know it. */
export const windowName = [...crypto.getRandomValues(new Uint32Array(2))]
  .map((part) => part.toString(36))
  .join("");

function attempt(work, otherwise) {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

export const read = (name) => attempt(() => JSON.parse(localStorage.getItem(name)), null);
export const remove = (name) => attempt(() => localStorage.removeItem(name));

/** Tells whether the value was stored. */
export function write(name, value) {
  return attempt(() => {
    localStorage.setItem(name, JSON.stringify(value));
    return true;
  }, false);
}

export function namesStarting(prefix) {
  return attempt(() => Object.keys(localStorage).filter((name) => name.startsWith(prefix)), []);
}
