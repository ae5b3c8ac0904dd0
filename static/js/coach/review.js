// The review's page: the graph, the board and the coach's card all follow the move on show.

import { Finding } from "./finding.js";
import { watchGraph } from "./graph.js";
import { jump, place } from "./replay.js";

const [review, replay, chances, coach, next, analyse, noMoment] = [
  "review",
  "replay",
  "chances",
  "coach",
  "next-moment",
  "analyse",
  "no-moment",
].map((id) => document.getElementById(id));
const moments = [...coach.querySelectorAll(".moment")];
const links = [...review.querySelectorAll(".key-moments a")];
const { piles } = JSON.parse(document.getElementById("replay-script").textContent);
const finding = new Finding(replay, { words: review.dataset, pileNames: piles });
const showOnGraph = watchGraph(chances, jump);
const placeOf = (moment) => Number(moment.dataset.at);
/** Two moments can be at one move, so the move alone does not say which is on show. */
let current = null;

function follow() {
  const at = place();
  if (!current || placeOf(current) !== at) current = moments.find((each) => placeOf(each) === at);
  finding.leave();
  moments.forEach((moment, index) => {
    moment.hidden = moment !== current;
    if (moment.hidden) moment.querySelector("details")?.removeAttribute("open");
    links[index].setAttribute("aria-current", moment === current);
  });
  noMoment.hidden = Boolean(current);
  if (next) next.hidden = moments.length === 1 && Boolean(current);
  analyse.search = `move=${at}`;
  showOnGraph(at);
}

function goTo(moment) {
  current = moment;
  jump(placeOf(moment));
}

function following() {
  if (current) return moments[(moments.indexOf(current) + 1) % moments.length];
  return moments.find((each) => placeOf(each) > place()) ?? moments[0];
}

/** On a phone the board and the card may both be off the screen. The board matters more. */
function bringIntoView() {
  for (const part of [coach, replay]) part.scrollIntoView({ block: "nearest" });
}

for (const moment of moments) {
  const [find, answer] = [moment.querySelector("[data-find]"), moment.querySelector("details")];
  find?.removeAttribute("hidden");
  find?.addEventListener("click", () => {
    finding.begin(moment);
    bringIntoView();
  });
  answer?.addEventListener("toggle", () => moment.hidden || finding.toggled(moment, answer.open));
}

review.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="#move-"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const moment = moments[links.indexOf(link)];
  if (moment) goTo(moment);
  else jump(Number(link.hash.replace("#move-", "")));
  moment?.focus({ preventScroll: true });
  bringIntoView();
});

next?.addEventListener("click", () => goTo(following()));
replay.addEventListener("replay:shown", follow);
const first = moments.find((moment) => moment.dataset.kind !== "luck");
if (first && !location.hash) goTo(first);
else follow();
review.toggleAttribute("data-ready", true);
