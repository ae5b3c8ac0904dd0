// Spreading the waste, or a pile whose cards are too tight to read or tap.

import { isFanned } from "./geometry.js";
import { isWaste } from "./waste.js";

/** How far down its line a rank reaches. */
const BASELINE = 0.88;
const FINGER_PX = 17;

/** The board on which a pile was last spread. */
let opened = null;

/** Whether spreading the pile would show more. */
export function isTight(pile) {
  const [below, top] = [...pile.children].slice(-2);
  if (!top || !below.dataset.card || pile.matches(".spread")) return false;
  if (!isFanned(pile)) return isWaste(pile);
  const index = getComputedStyle(below.firstElementChild, "::before");
  const needed = Number.parseFloat(index.top) + Number.parseFloat(index.fontSize) * BASELINE;
  return top.offsetTop - below.offsetTop < Math.max(needed, FINGER_PX);
}

export function spread(board, pile) {
  gather(opened ?? board);
  opened = board;
  board.glide(() => pile.classList.add("spread"));
}

export function gather(board) {
  const pile = board.root.querySelector(".spread");
  if (pile) board.glide(() => pile.classList.remove("spread"));
}

/** Spreads the waste, or gathers it if it is spread. Tells whether it is spread now. */
export function toggleWaste(board) {
  const waste = board.pile("w");
  const opens = Boolean(waste) && isTight(waste);
  if (opens) spread(board, waste);
  else gather(board);
  return opens;
}

addEventListener("keydown", ({ key }) => opened && key === "Escape" && gather(opened));
addEventListener("pointerdown", ({ target }) => {
  if (opened && !opened.root.contains(target)) gather(opened);
});
addEventListener("resize", () => opened?.root.querySelector(".spread") && opened.glide(() => {}));
