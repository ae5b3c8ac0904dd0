// The key that opens "Find this card". Like other single keys, it can be confined to the cards.

import { run } from "./commands.js";
import { board } from "./page.js";

document.addEventListener("keydown", (event) => {
  const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
  if (key?.toLowerCase() !== "f" || ctrlKey || metaKey || altKey || repeat) return;
  if (document.querySelector("dialog[open], .menu[open]") || target.matches("input")) return;
  const isNear = board.root.contains(target) || target.closest("#finder");
  if (!isNear && !document.getElementById("letter-keys").checked) return;
  event.preventDefault();
  run("find", { byKey: true });
});
