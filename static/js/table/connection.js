// The banner for when the server cannot be reached, or will not let this page play.

import { emit, phrase } from "./page.js";
import { areKept } from "./unsent.js";

const banner = document.getElementById("connection");
/** What is wrong, as the name of a sentence in _words.html. It is empty if all is well. */
let trouble = "";
let waiting = 0;

export const currentTrouble = () => trouble;
/** Whether the trouble may end with no help from the player. */
export const mayPass = () => ["offline", "away", "diskFull"].includes(trouble);

/** Shows the banner if a request met trouble, and clears it if not. */
export function noteAnswer(answer) {
  show(answer.trouble, waiting);
}

export function noteWaiting(count) {
  show(trouble, count);
}

function show(nextTrouble, count) {
  const isSame = nextTrouble === trouble && (count === waiting || !trouble);
  [trouble, waiting] = [nextTrouble, count];
  if (isSame) return;
  banner.replaceChildren();
  if (!trouble) return;
  emit("trouble");
  const unsent = count && trouble !== "gone" && phrase(areKept() ? "kept" : "notKept", { count });
  const way = document.getElementById(`way-${trouble}`)?.content.cloneNode(true);
  banner.append([phrase(trouble), unsent].filter(Boolean).join(" "), way ?? "");
}
