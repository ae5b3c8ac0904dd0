// The one card or pile that Tab reaches, and how the arrow keys move it.

import { restingBox } from "../board/geometry.js";
import { gather, isTight, spread } from "../board/spread.js";
import { board, phrase, pileOf } from "./page.js";

const { root } = board;
let cursor = null;
let cursorPile = null;
let onTop = true;

const topOf = (pile) => (pile.lastElementChild?.dataset.card ? pile.lastElementChild : pile);
const isControl = (element) => element?.getAttribute("role") === "button";

export function current() {
  return { pile: cursorPile, card: cursor === cursorPile ? null : cursor };
}

export function focusOn(element) {
  if (!pileOf(element).matches(".spread")) gather(board);
  point(element);
  element.focus({ preventScroll: true });
}

export const focusCursor = () => cursor.focus({ preventScroll: true });

export function focusPile(pile) {
  if (pile) focusOn(topOf(pile));
}

/** Moves the cursor to the next pile or the one before, in reading order and round the ends. */
export function stepAcross(step) {
  gather(board);
  const piles = placedPiles().sort((a, b) => a.y - b.y || a.x - b.x);
  const index = piles.findIndex(({ pile }) => pile === cursorPile);
  focusPile(piles.at((index + step) % piles.length).pile);
}

/** Moves the cursor up or down its pile, or past the pile's end to the nearest pile that way. */
export function stepAlong(step) {
  const next = step < 0 ? cursor.previousElementSibling : cursor.nextElementSibling;
  if (cursor !== cursorPile && isControl(next)) {
    if (isTight(cursorPile)) spread(board, cursorPile);
    focusOn(next);
    return;
  }
  gather(board);
  const here = restingBox(cursorPile);
  const away = ({ x, y }) => Math.hypot(x - here.x, y - here.y);
  const beyond = placedPiles().filter(({ y }) => (y - here.y) * step > 0);
  focusPile(beyond.sort((a, b) => away(a) - away(b))[0]?.pile);
}

function placedPiles() {
  return [...root.querySelectorAll("[data-pile]")].map((pile) => {
    const { x, y } = restingBox(pile);
    return { pile, x, y };
  });
}

function point(element) {
  const last = cursor;
  [cursor, cursorPile] = [element, pileOf(element)];
  onTop = element === topOf(cursorPile);
  element.tabIndex = 0;
  // The focused element keeps its tabindex until the focus has gone, or the page would lose it.
  if (last && last !== element)
    queueMicrotask(() => last !== cursor && last.removeAttribute("tabindex"));
}

/** The cursor stays with its pile when the cards change under it. */
function keepPlace() {
  const stays = !onTop && cursor.parentElement === cursorPile && isControl(cursor);
  point(stays ? cursor : topOf(cursorPile));
  if (hasFocus && document.activeElement !== cursor) focusCursor();
}

/** Whether the player is on the cards. The browser cannot say: it blurs any card that is moved. */
let hasFocus = false;
document.addEventListener("focusin", ({ target }) => (hasFocus = root.contains(target)));
document.addEventListener("pointerdown", () => (hasFocus = false));
root.addEventListener("mousedown", (event) => {
  // A click must not leave a focus ring travelling round the cards.
  event.preventDefault();
  document.activeElement?.blur();
});
root.addEventListener("board:arranged", keepPlace);
root.setAttribute("role", "application");
root.setAttribute("aria-label", phrase("board"));
point(topOf(board.pile("t1")));
