// Loads a part of the table when it is first needed. templates/play/_extras.html lists them.

const LONGEST_MS = 10_000;

const loading = new Map();
let failures = 0;

function loadStyle(href) {
  if (document.querySelector(`link[href="${href}"]`)) return null;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(link.remove());
  });
}

async function load(name) {
  const { script, style } = document.getElementById(`extra-${name}`).dataset;
  const tooLate = new Promise((_, reject) => setTimeout(reject, LONGEST_MS));
  try {
    await Promise.race([loadStyle(style), tooLate]);
    // A browser remembers that a module failed, so another try needs another address.
    return await Promise.race([import(failures ? `${script}?try=${failures}` : script), tooLate]);
  } catch {
    failures += 1;
    loading.delete(name);
    return null;
  }
}

/** Resolves to the module, or to null if it cannot be fetched just now. */
export function loadExtra(name) {
  if (!loading.has(name)) loading.set(name, load(name));
  return loading.get(name);
}
