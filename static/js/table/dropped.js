// The notice of actions that were not played. It stays, over a reload too, until it is put away.

import { table } from "./page.js";
import { namesStarting, read, remove, write } from "./storage.js";

const PREFIX = `dropped ${table.dataset.url}`;
const notice = document.getElementById("dropped");
/** Each report is stored under its own name, so that no window overwrites another's. */
let names = namesStarting(PREFIX).sort();
/** Each entry is a reason, and the labels of the actions that it stopped. */
let entries = names.flatMap((name) => read(name) ?? []);

export function reportDropped(actions, reason) {
  if (!actions.length) return;
  const entry = { reason, labels: actions.map(({ label }) => label) };
  const name = `${PREFIX} ${Date.now()} ${actions[0].key}`;
  entries.push(entry);
  names.push(name);
  write(name, [entry]);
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
  names.forEach(remove);
  names = [];
  entries = [];
  notice.replaceChildren();
});
show();
