// Shows the server's clock, and tells the server whether the page is in view.

import { clockText } from "../shared/text.js";
import { hasFlag, on, state, urlOf } from "./page.js";
import { isBusy } from "./queue.js";
import { csrfToken, post } from "./request.js";
import { settle } from "./settle.js";

const REPORT_EVERY_MS = 30_000;

const face = document.getElementById("clock");
let readAt = performance.now();
let ticking;
let events = 0;

function tick() {
  const running = hasFlag("running");
  const ms = Number(state.dataset.clock) + (running ? performance.now() - readAt : 0);
  face.textContent = clockText(ms);
  clearTimeout(ticking);
  if (running) ticking = setTimeout(tick, 1000 - (ms % 1000));
}

function restart() {
  readAt = performance.now();
  tick();
}

/** The answer also brings in what was played on another tab or device. */
async function reportPresent() {
  if (document.hidden || isBusy() || state.dataset.status !== "playing") return;
  const eventsBefore = events;
  const { ok, state: answer } = await post(urlOf("present"), { version: state.dataset.version });
  if (!ok || !answer || events !== eventsBefore) return;
  if (["version", "notice"].some((name) => answer.dataset[name] !== state.dataset[name])) {
    settle(answer);
  } else {
    Object.assign(state.dataset, { clock: answer.dataset.clock, flags: answer.dataset.flags });
    restart();
  }
}

function reportAway() {
  const fields = { version: state.dataset.version, csrfmiddlewaretoken: csrfToken() };
  if (hasFlag("running") || isBusy())
    navigator.sendBeacon(urlOf("away"), new URLSearchParams(fields));
}

on("acted", () => (events += 1));
on("settled", () => {
  events += 1;
  restart();
});
document.addEventListener("visibilitychange", () =>
  document.hidden ? reportAway() : reportPresent(),
);
setInterval(reportPresent, REPORT_EVERY_MS);
tick();
reportPresent();
