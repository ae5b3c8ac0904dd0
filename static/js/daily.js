// The daily pages: the boundary in local time, its countdown, and copying a result.

import "./shared/clipboard.js";
import { clockText } from "./shared/text.js";

for (const time of document.querySelectorAll("[data-local-time]")) {
  const style = { hour: "numeric", minute: "2-digit", timeZoneName: "short" };
  time.textContent = new Date(time.dateTime).toLocaleTimeString([], style);
}

for (const timer of document.querySelectorAll("[data-seconds-left]")) {
  const end = Date.now() + timer.dataset.secondsLeft * 1000;
  const ticking = setInterval(() => {
    const left = Math.max(Math.round((end - Date.now()) / 1000), 0);
    timer.textContent = clockText(left * 1000);
    if (left === 0) clearInterval(ticking);
  }, 1000);
}
