// Shows the server's clock, and ticks on between its answers. The face never goes back: if the
// server has counted less, as after a pause on another device, it waits for the time to catch up.

import { clockText } from "../shared/text.js";
import { hasFlag, isPlayable, on, state, table } from "./page.js";
import { read, windowName, write } from "./storage.js";

/** A longer gap between two ticks means that the device was asleep. */
const LONGEST_TICK_MS = 5000;

const face = document.getElementById("clock");
const last = read("clock");
/** `wasCutOff` is whether this page has counted time that the server may not have. */
let { ms = 0, shown = 0, wasCutOff = false } = last?.game === table.dataset.url ? last : {};
let tickedAt = performance.now();
let running = false;
let timer;
let reports = 0;

/** Sent with every action and report. */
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

/** For the next page of this game. */
function remember() {
  tick();
  if (shown) write("clock", { game: table.dataset.url, ms, shown, wasCutOff });
}

on("settled", readClock);
on("pausing", tick);
on("trouble", () => (wasCutOff = true));
document.addEventListener("visibilitychange", remember);
addEventListener("pagehide", remember);
readClock();
