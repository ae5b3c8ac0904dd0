// Tells the server whether the page is in view. The answer brings in what was played elsewhere.

import { csrfToken } from "../shared/http.js";
import { clockFields, noteClockHeard } from "./clock.js";
import { mayPass, noteAnswer } from "./connection.js";
import { on, state, table, urlOf } from "./page.js";
import { isBusy } from "./queue.js";
import { postToTable } from "./request.js";
import { settle } from "./settle.js";

const REPORT_EVERY_MS = 30_000;
const RETRY_MS = 3000;
/** When another window takes our actions, it gets this long to send them before we look. */
const OVERTAKEN_MS = 1000;

/** This browser's other windows on the game, which need not wait half a minute for news. */
const others = new BroadcastChannel(table.dataset.url);
const isPlaying = () => state.dataset.status === "playing";
/** Counts actions, answers and reports, so that an answer that something has overtaken is ignored. */
let events = 0;
let timer;

function reportIn(ms) {
  clearTimeout(timer);
  timer = setTimeout(reportPresent, ms);
}

export async function reportPresent() {
  if (document.hidden || !isPlaying()) return;
  reportIn(REPORT_EVERY_MS);
  events += 1;
  const eventsBefore = events;
  const fields = { version: state.dataset.version, ...clockFields() };
  const answer = await postToTable(urlOf("present"), fields);
  if (events !== eventsBefore) return;
  noteAnswer(answer);
  if (mayPass()) reportIn(RETRY_MS);
  if (answer.ok && "clock" in fields) noteClockHeard();
  if (answer.ok && answer.state && !isBusy()) settle(answer.state);
}

function reportAway() {
  if (!isPlaying()) return;
  const fields = { version: state.dataset.version, csrfmiddlewaretoken: csrfToken() };
  navigator.sendBeacon(urlOf("away"), new URLSearchParams({ ...fields, ...clockFields() }));
}

on("acted", () => (events += 1));
on("settled", ({ answered }) => {
  events += 1;
  if (answered) others.postMessage("changed");
});
// An action that arrives after the page was hidden has started the clock again.
on("idle", () => document.hidden && reportAway());
on("trouble", () => mayPass() && reportIn(RETRY_MS));
on("overtaken", () => reportIn(OVERTAKEN_MS));
others.addEventListener("message", reportPresent);
// WebKit does not count a page as hidden when it is left for another.
addEventListener("pagehide", reportAway);
addEventListener("pageshow", ({ persisted }) => persisted && reportPresent());
addEventListener("online", reportPresent);
addEventListener("offline", reportPresent);
document.addEventListener("visibilitychange", () =>
  document.hidden ? reportAway() : reportPresent(),
);
