// What a puzzle adds to the table: the mark on its goal, Give up, and a verdict that comes later.

import { announce, ask, board, hasFlag, isPlayable, on, state } from "../table/page.js";
import { enqueue, whenSent } from "../table/queue.js";

const goal = document.getElementById("goal").dataset;
const stop = document.getElementById("stop");
const stake = document.getElementById("stake");

function wantedCards() {
  const last = Number(goal.number) - 1;
  if (goal.aim === "turn_up") return [board.settled.get(`t${goal.goalPile}`)[last]];
  if (goal.aim === "waste") return [board.settled.get("w")[last]];
  return board.root.querySelectorAll(
    `[data-pile]:not([data-pile^="f"]) > [data-card="${goal.goalCard}"]`,
  );
}

function refresh() {
  for (const card of board.root.querySelectorAll(".wanted")) card.classList.remove("wanted");
  for (const card of isPlayable() ? wantedCards() : []) card?.classList.add("wanted");
  stop.setAttribute("aria-disabled", !isPlayable());
  if (stake && isPlayable() && !hasFlag("losable")) stake.textContent = stake.dataset.lost;
}

stop.addEventListener("click", async () => {
  // A move that is still on its way may end the puzzle.
  await whenSent();
  if (!isPlayable() || (hasFlag("losable") && !(await ask("give-up")))) return;
  enqueue({ label: stop.textContent.trim(), url: stop.dataset.url });
});

state.addEventListener("htmx:afterSwap", ({ target }) => {
  if (!target.matches(".verdict")) return;
  target.querySelector("h2")?.focus();
  announce(target.querySelector("h2 + p")?.textContent ?? "");
});

on("settled", refresh);
refresh();
