// The daily pages: times in the local zone, countdowns, and reloading when the day changes.

import "./shared/clipboard.js";
import { request } from "./shared/http.js";
import { clockText } from "./shared/text.js";

const TICK_MS = 1000;
const RETRY_MS = 3000;
const PATIENCE_MS = 8000;

const expiry = document.querySelector("[data-changes-at]");

// A device's own clock may be wrong, so all times are the server's.
let ahead = Date.parse(expiry?.dataset.renderedAt) - Date.now();
let lastTick = Date.now();
let askAgainAt = 0;
let asking = false;
// The Back button, and a tab that is restored, may show a copy that was stored long ago.
let unsure = performance.getEntriesByType("navigation")[0]?.type === "back_forward";

function msUntil(moment) {
  return Date.parse(moment) - Date.now() - ahead;
}

function isOutdated() {
  return msUntil(expiry.dataset.changesAt) <= 0;
}

function showCountdowns() {
  for (const countdown of document.querySelectorAll(".countdown")) {
    const left = Math.ceil(msUntil(countdown.querySelector("time").dateTime) / 1000);
    // A notice that holds a countdown is true only while it runs.
    (countdown.closest(".notice") ?? countdown).hidden = left <= 0;
    countdown.querySelector("[role=timer]").textContent = clockText(Math.max(left, 0) * 1000);
  }
}

/** Asking first means that a site which is down never replaces the page with an error. */
async function askTheServer() {
  const notice = expiry.firstElementChild;
  asking = true;
  try {
    const { text } = await request(expiry.dataset.clockUrl, { timeout: PATIENCE_MS });
    const { now } = JSON.parse(text);
    ahead = Date.parse(now) - Date.now();
    unsure = false;
    notice.hidden = true;
    askAgainAt = 0;
    if (isOutdated()) {
      // If the reload hangs, it is tried again, but not so soon as to cut a slow one short.
      askAgainAt = performance.now() + 4 * PATIENCE_MS;
      location.reload();
    }
  } catch {
    notice.hidden = !isOutdated();
    askAgainAt = performance.now() + RETRY_MS;
  }
  asking = false;
}

function tick() {
  if (document.hidden) return;
  // A jump means that the device slept, or that its clock was set.
  if (Math.abs(Date.now() - lastTick) > 5 * TICK_MS) unsure = true;
  lastTick = Date.now();
  showCountdowns();
  if ((unsure || isOutdated()) && !asking && performance.now() >= askAgainAt) askTheServer();
}

// The browser's own variety of the page's language, if it has one: en-US has a 12-hour clock.
const { lang } = document.documentElement;
const locale = navigator.languages.find((each) => each.startsWith(lang.slice(0, 2))) ?? lang;
for (const time of document.querySelectorAll("[data-local-time]")) {
  const style = { hour: "numeric", minute: "2-digit", timeZoneName: "short" };
  time.textContent = new Date(time.dateTime).toLocaleTimeString(locale, style);
}

if (expiry) {
  setInterval(tick, TICK_MS);
  document.addEventListener("visibilitychange", tick);
  tick();
}
