// Shows the server's clock. It ticks on between answers, and never goes back.

import { clockText } from "../shared/text.js";
import { hasFlag, isPlayable, on, state, table } from "./page.js";
import { read, windowName, write } from "./storage.js";

/** A longer gap between two ticks means that the device was asleep. */
const LONGEST_TICK_MS = 5000;

const face = document.getElementById("clock");
const last = read("clock");
let ms = last?.game === table.dataset.url ? last.ms : 0;
let tickedAt = performance.now();
let running = false;
let timer;
let reports = 0;

/** Sent with every action and report, so that the server counts the time that the player saw. */
export function clockFields() {
  tick();
  reports += 1;
  return { clock: Math.floor(ms), window: windowName, report: reports };
}

/** Takes in the time that has just come from the server. */
export function readClock() {
  tick();
  const stored = Number(state.dataset.clock);
  ms = state.dataset.status === "playing" ? Math.max(ms, stored) : stored;
  tick();
}

function tick() {
  const now = performance.now();
  if (running) ms += Math.min(now - tickedAt, LONGEST_TICK_MS);
  tickedAt = now;
  running = hasFlag("begun") && isPlayable() && !document.hidden;
  face.textContent = clockText(ms);
  clearTimeout(timer);
  if (running) timer = setTimeout(tick, 1000 - (ms % 1000));
}

/** For the next page of this game, in case the server has not heard the time. */
function remember() {
  tick();
  if (ms) write("clock", { game: table.dataset.url, ms });
}

on("settled", readClock);
on("pausing", tick);
document.addEventListener("visibilitychange", remember);
addEventListener("pagehide", remember);
readClock();
