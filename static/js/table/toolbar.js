// Shows as many tools as fit, whatever the language and the text size. The rest are in More.

import { table } from "./page.js";

const bar = table.querySelector(".toolbar");
const more = document.getElementById("more-menu");
const spare = [...bar.querySelectorAll("[data-spare]")].sort(
  (a, b) => a.dataset.spare - b.dataset.spare,
);

function putAway(tool, isAway) {
  tool.classList.toggle("away", isAway);
  more.querySelector(`[data-twin="${tool.dataset.spare}"]`).classList.toggle("needed", isAway);
}

function fits() {
  const [room, last] = [bar, more].map((each) => each.getBoundingClientRect());
  return last.right < room.right - 2 && last.bottom < room.bottom - 2;
}

function fit() {
  bar.dataset.fitted = "";
  for (const tool of spare) putAway(tool, false);
  for (const tool of spare) if (!fits()) putAway(tool, true);
  if (!fits()) bar.dataset.fitted = "tight";
}

const refit = () => requestAnimationFrame(fit);
const sizes = new ResizeObserver(refit);
for (const each of [table, bar]) sizes.observe(each);
// A label can change, and Pause appears when a game stops being ranked.
new MutationObserver(refit).observe(bar, {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden"],
});
document.fonts.addEventListener("loadingdone", refit);
fit();
