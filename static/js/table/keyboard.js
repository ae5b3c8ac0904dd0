// What each key does. templates/play/_dialogs.html lists them for the player.

import { gather } from "../board/spread.js";
import { openDialog, run } from "./commands.js";
import { current, focusPile, stepAcross, stepAlong } from "./cursor.js";
import { activate, picksUp, putBack } from "./hand.js";
import { board, isPaused, isPlayable } from "./page.js";

const STORED = "single-keys";
const anywhere = document.getElementById("letter-keys");

const ON_CARDS = {
  ArrowLeft: () => stepAcross(-1),
  ArrowRight: () => stepAcross(1),
  ArrowUp: () => stepAlong(-1),
  ArrowDown: () => stepAlong(1),
  Enter: () => isPlayable() && activate(current(), { pick: picksUp() }),
  " ": () => isPlayable() && activate(current(), { pick: true }),
};

const SINGLE = {
  s: () => isPlayable() && board.pile("s") && activate({ pile: board.pile("s") }),
  u: () => run("undo"),
  r: () => run("redo"),
  h: () => run("hint", { byKey: true }),
  n: () => run("new-deal"),
  p: () => run(isPaused() ? "resume" : "pause"),
  "?": () => openDialog("keys"),
};

function meaningOf({ key, target, ctrlKey, metaKey, altKey, shiftKey }) {
  const letter = key.toLowerCase();
  const onCards = board.root.contains(target);
  if (altKey) return null;
  if (ctrlKey || metaKey) return { z: shiftKey ? SINGLE.r : SINGLE.u, y: SINGLE.r }[letter];
  if (key === "Escape") return cancel;
  if (onCards && key in ON_CARDS) return ON_CARDS[key];
  if (!onCards && !anywhere.checked) return null;
  if (/^\d$/.test(key)) return () => focusPile(board.pile(`t${Number(key) || 10}`));
  if (target === document.body && key.startsWith("Arrow")) return () => focusPile(current().pile);
  return SINGLE[letter];
}

function cancel() {
  putBack();
  gather(board);
}

document.addEventListener("keydown", (event) => {
  if (document.querySelector("dialog[open], .menu[open]")) return;
  if (event.target.matches("input, select, textarea")) return;
  const action = meaningOf(event);
  if (!action) return;
  event.preventDefault();
  action();
});

// Speech input can set off single keys by accident, so they can be confined to the cards.
try {
  anywhere.checked = localStorage.getItem(STORED) !== "off";
  anywhere.addEventListener("change", () =>
    localStorage.setItem(STORED, anywhere.checked ? "on" : "off"),
  );
} catch {
  // With storage blocked, the choice lasts for this page.
}
