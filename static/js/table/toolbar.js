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
  const [room, first, last] = [bar, bar.firstElementChild, more].map((each) =>
    each.getBoundingClientRect(),
  );
  const isColumn = getComputedStyle(bar).flexDirection === "column";
  return isColumn ? last.bottom < room.bottom - 2 : last.top < first.bottom;
}

function fit() {
  bar.dataset.fitted = "trying";
  for (const tool of spare) putAway(tool, false);
  for (const tool of spare) if (!fits()) putAway(tool, true);
  bar.dataset.fitted = fits() ? "" : "tight";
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
addEventListener("resize", fit);
document.fonts.addEventListener("loadingdone", refit);
fit();
