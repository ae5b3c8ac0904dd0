// Shows the server's clock, and ticks on between its answers. The time on show never goes back: if
// the server has counted less, as after a pause on another device, it waits for the count.

import { clockText } from "../shared/text.js";
import { hasFlag, isPlayable, on, state, table } from "./page.js";
import { read, windowName, write } from "./storage.js";

/** A longer gap between two ticks means that the device was asleep. */
const LONGEST_TICK_MS = 5000;

const face = document.getElementById("clock");
/**
 * `ms` is the time counted, and `shown` is the most that the player has seen. `wasCutOff` is whether
 * this page has counted time without a connection, which the server has yet to hear of.
 */
let { ms = 0, shown = 0, wasCutOff = false } = readStored();
let tickedAt = performance.now();
let running = false;
let timer;
let reports = 0;

/** The fields that tell the server which window is speaking, and any time that it has missed. */
export function clockFields() {
  tick();
  reports += 1;
  return { window: windowName, report: reports, ...(wasCutOff && { clock: Math.floor(ms) }) };
}

export function noteClockHeard() {
  wasCutOff = false;
}

/** Takes in the time that has just come from the server. */
function readClock() {
  tick();
  const stored = Number(state.dataset.clock);
  const isOver = state.dataset.status !== "playing";
  ms = wasCutOff && !isOver ? Math.max(ms, stored) : stored;
  if (isOver) shown = stored;
  tick();
}

function tick() {
  const now = performance.now();
  if (running) ms += Math.min(now - tickedAt, LONGEST_TICK_MS);
  tickedAt = now;
  running = hasFlag("begun") && isPlayable() && !document.hidden;
  shown = Math.max(shown, ms);
  face.textContent = clockText(shown);
  clearTimeout(timer);
  if (running) timer = setTimeout(tick, 1000 - (ms % 1000));
}

/** Stores the time for the next page of this game, unless another window has stored a later one. */
function remember() {
  tick();
  if (shown && shown >= (readStored().shown ?? 0)) {
    write("clock", { game: table.dataset.url, ms, shown, wasCutOff });
  }
}

function readStored() {
  const last = read("clock");
  return last?.game === table.dataset.url ? last : {};
}

on("settled", readClock);
on("pausing", tick);
on("trouble", () => (wasCutOff = true));
document.addEventListener("visibilitychange", remember);
addEventListener("pagehide", remember);
readClock();
