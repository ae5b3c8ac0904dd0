// What each key does. templates/play/_dialogs.html lists them for the player.

import { gather } from "../board/spread.js";
import { openDialog, run } from "./commands.js";
import { cursor, hand } from "./hand.js";
import { board, isPaused, isPlayable } from "./page.js";

const STORED = "single-keys";
const anywhere = document.getElementById("letter-keys");

const ON_CARDS = cursor.keysFor(hand);

const SINGLE = {
  s: () => isPlayable() && board.pile("s") && hand.activate({ pile: board.pile("s") }),
  w: () => cursor.focusPile(board.pile("w")),
  u: () => run("undo"),
  r: () => run("redo"),
  h: () => run("hint", { byKey: true }),
  f: () => run("find", { byKey: true }),
  n: () => run("new-deal"),
  p: () => run(isPaused() ? "resume" : "pause"),
  "?": () => openDialog("keys"),
};

function meaningOf({ key, target, ctrlKey, metaKey, altKey, shiftKey, repeat }) {
  const letter = key.toLowerCase();
  const onCards = board.root.contains(target);
  if (altKey) return null;
  if (ctrlKey || metaKey) return { z: shiftKey ? SINGLE.r : SINGLE.u, y: SINGLE.r }[letter];
  if (key === "Escape") return cancel;
  if (onCards && key in ON_CARDS) return ON_CARDS[key];
  // F also closes the finder, so it works from there, and only once however long it is held.
  if (letter === "f" && repeat) return null;
  if (letter === "f" && target.closest("#finder")) return SINGLE.f;
  if (!onCards && !anywhere.checked) return null;
  if (/^\d$/.test(key)) return () => cursor.focusNumber(Number(key) || 10);
  if (target === document.body && key.startsWith("Arrow"))
    return () => cursor.focusPile(cursor.current.pile);
  return SINGLE[letter];
}

function cancel() {
  hand.putBack();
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
