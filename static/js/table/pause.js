// Pause hides the cards at once, even if the server is slow to hear of it.

import { emit, state, table } from "./page.js";

/** The script shows its own Paused notice only if the server's has not come after this long. */
const NOTICE_AFTER_MS = 400;

const notice = document.getElementById("pausing");
let timer;

/** `last` is the name of the last Pause or Resume that is waiting, if any. */
export function showPause(last) {
  const isPausing = last === "pause" && state.dataset.notice !== "paused";
  if (isPausing === "pausing" in table.dataset) return;
  table.toggleAttribute("data-pausing", isPausing);
  clearTimeout(timer);
  const hadFocus = notice.contains(document.activeElement);
  notice.hidden = true;
  if (isPausing) {
    timer = setTimeout(() => {
      notice.hidden = false;
      notice.querySelector("button").focus();
    }, NOTICE_AFTER_MS);
  }
  emit("pausing", { hadFocus });
}
