// What was typed and tapped, kept for each entry of this tab's history so that Reload and Back
// find it. With storage switched off, the page works on and remembers nothing.

const LATEST = "solver";

function read(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key));
  } catch {
    return null;
  }
}

if (!history.state?.solver) {
  history.replaceState({ solver: `solver-${Date.now()}-${Math.random()}` }, "");
}
const entry = history.state.solver;

// A link to a part of the page makes a new entry, which is still the same form.
addEventListener("hashchange", () => history.replaceState({ solver: entry }, ""));

/** What this very page held when it was left, and what any solver page of this tab held last. */
export const [own, latest] = [read(entry), read(LATEST)];

export function remember(form) {
  const text = JSON.stringify(form);
  if (write(text)) return;
  // A full store is cleared of earlier pages, since the page on show matters most.
  try {
    const keys = Object.keys(sessionStorage).filter((key) => key.startsWith(LATEST));
    for (const key of keys) sessionStorage.removeItem(key);
    write(text);
  } catch {
    // The form is still on the page.
  }
}

function write(text) {
  try {
    for (const key of [entry, LATEST]) sessionStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
