// The notice of actions that were not played. It stays, over a reload too, until it is put away.

import { table } from "./page.js";
import { read, remove, write } from "./storage.js";

const STORED = `dropped ${table.dataset.url}`;
const notice = document.getElementById("dropped");
/** Each entry is a reason, and the names of the actions that it stopped. */
let entries = read(STORED) ?? [];

export function reportDropped(actions, reason) {
  if (!actions.length) return;
  const entry = { reason, labels: actions.map(({ label }) => label) };
  entries.push(entry);
  // Another window may have a notice of its own stored.
  write(STORED, [...(read(STORED) ?? []), entry]);
  show();
}

function show() {
  if (!entries.length) return;
  if (!notice.firstChild) {
    notice.append(document.getElementById("dropped-notice").content.cloneNode(true));
  }
  const items = entries.map(({ reason, labels }) =>
    Object.assign(document.createElement("li"), { textContent: `${labels.join(", ")}. ${reason}` }),
  );
  notice.querySelector("ul").replaceChildren(...items);
}

notice.addEventListener("click", ({ target }) => {
  if (!target.closest("button")) return;
  const seen = new Set(entries.map((entry) => JSON.stringify(entry)));
  const unseen = (read(STORED) ?? []).filter((entry) => !seen.has(JSON.stringify(entry)));
  if (unseen.length) write(STORED, unseen);
  else remove(STORED);
  entries = [];
  notice.replaceChildren();
});
show();
