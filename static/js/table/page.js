// The parts of the page that every module needs, and the ways to speak to the player.

import { Board } from "../board/board.js";
import { CARD_SHAPE, overlap, restingBox } from "../board/geometry.js";
import { fill } from "../shared/text.js";

export { calm, pace } from "../board/glide.js";
export { pileOf } from "../board/piles.js";

const MESSAGE_MS = 6000;
const SPEECH_LINES = 5;
/** Room for the ring round a marked card. */
const RING_PX = 4;

export const table = document.getElementById("table");
export const state = table.querySelector(".state");
export const board = new Board(state.querySelector(".board"));

const words = document.getElementById("words").dataset;
const pileNames = JSON.parse(document.getElementById("pile-names").textContent);
const message = document.getElementById("message");
const speech = document.getElementById("speech");
let fading;

export const urlOf = (action) => `${table.dataset.url}${action}/`;
export const hasFlag = (flag) => state.dataset.flags.split(" ").includes(flag);
export const isPaused = () => state.dataset.notice === "paused" || "pausing" in table.dataset;
export const isPlayable = () => state.dataset.status === "playing" && !isPaused();
export const prefers = (setting) => setting in document.documentElement.dataset;
export const pileName = (name) => pileNames[name];
export const cardName = (card) => card.getAttribute("aria-label");

export function emit(name, detail = {}) {
  table.dispatchEvent(new CustomEvent(`table:${name}`, { bubbles: true, detail }));
}

export function on(name, listener) {
  table.addEventListener(`table:${name}`, ({ detail }) => listener(detail));
}

export function nextEvent(name) {
  return new Promise((wake) => table.addEventListener(`table:${name}`, wake, { once: true }));
}

/** A sentence of templates/play/_words.html. */
export function phrase(name, parts = {}) {
  return fill(words[name], parts);
}

/** Shows a message for a while, or with `stay` until the next, and keeps it off some cards.
 * Where there is room it also keeps off the other cards, the ends of the piles above all. */
export function tell(text, { stay = false, clearOf = [] } = {}) {
  clearTimeout(fading);
  if (message.textContent !== text) message.textContent = text;
  message.style.top = "";
  if (text) message.style.top = `${shiftToClear(boxesToClear(clearOf))}px`;
  if (text && !stay) fading = setTimeout(() => tell(""), MESSAGE_MS);
}

/** Each with what it costs to cover it. */
function boxesToClear(marked) {
  const all = (selector) => [...table.querySelectorAll(selector)];
  const panels = all(".table-notice:not([hidden]), .finish, .toast:not(#message, :empty)");
  return [
    ...marked.map((each) => [cardBox(each), 1000]),
    ...panels.map((each) => [each.getBoundingClientRect(), 100]),
    ...all(".board .card:last-child, .card.found").map((each) => [cardBox(each), 5]),
    ...all(".tableau .card[data-card]").map((each) => [cardBox(each), 1]),
  ];
}

/** An empty pile is as tall as the table, but only its first place is marked. */
function cardBox(element) {
  const { x, y, width, height } = restingBox(element);
  const tall = Math.min(height, width * CARD_SHAPE);
  return new DOMRect(x - RING_PX, y - RING_PX, width + 2 * RING_PX, tall + 2 * RING_PX);
}

/** How far down to move the message so that it covers the least of these boxes. */
function shiftToClear(boxes) {
  const { x, y, width, height } = restingBox(message);
  const room = state.getBoundingClientRect();
  const edges = boxes.flatMap(([box]) => [box.bottom, box.top - height]);
  const tops = [room.top + RING_PX, room.bottom - height - RING_PX, ...edges].filter(
    (top) => top >= room.top && top + height <= room.bottom,
  );
  const covered = (top) =>
    boxes.reduce(
      (sum, [box, cost]) => sum + cost * overlap(box, new DOMRect(x, top, width, height)),
      0,
    );
  return tops.reduce((best, top) => (covered(top) < covered(best) ? top : best), y) - y;
}

/** Says something to a screen reader only. */
export function announce(text) {
  speech.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (speech.children.length > SPEECH_LINES) speech.firstElementChild.remove();
}

/** Asks the question of a dialog, and resolves to whether the answer was yes. */
export function ask(id) {
  const dialog = document.getElementById(id);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
