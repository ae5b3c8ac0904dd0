// What the player sees: the server's last board, with the guesses of unanswered actions on top.

import { hasJustLeft } from "../board/glide.js";
import { parseLine } from "../board/piles.js";
import { expectedPiles } from "./guesses.js";
import { board, emit, pileOf, state } from "./page.js";

const COPIED = ["version", "status", "notice", "moveCount", "score", "clock", "flags"];

/** Draws the server's last board as the waiting actions are expected to leave it. */
export function draw(waiting, routes) {
  board.arrange(expectedPiles(waiting), routes);
  countStock();
}

/** Takes in an answer of the server. `answered` is the action that it is for, if any. */
export function settle(answer, { waiting = [], answered } = {}) {
  const before = { ...state.dataset };
  const moves = parseLine(answer.dataset.moves);
  const { routes, turned } = board.adopt(answer, moves);
  const carried = [...routes].map(([card, hops]) => ({
    card,
    pile: hops.at(-1).pile,
    follows: hops.at(-1).follows,
  }));
  dropRoutesTaken(routes, answered);
  for (const name of COPIED) state.dataset[name] = answer.dataset[name];
  draw(waiting, routes);
  if (before.notice !== state.dataset.notice) showNotices(answer);
  emit("settled", { before, moves, carried, turned, answered, refused: answer.dataset.refused });
  const { version } = state.dataset;
  if (version !== before.version) emit("changed", { version: Number(version) });
}

/** Keeps the stock's count true while turns of the stock are still unanswered. */
function countStock() {
  const stock = board.pile("s");
  const count = String(stock?.children.length);
  if (!stock || stock.dataset.count === count) return;
  stock.setAttribute("aria-label", stock.getAttribute("aria-label").replace(/\d+/, count));
  stock.dataset.count = count;
}

/**
 * A card that a guess has already moved must not fly again when the answer comes. The exception is
 * a clicked relay that is answered at once: there is still time to show it card by card.
 */
function dropRoutesTaken(routes, answered) {
  const isRelay = answered?.clicked && routes.get(answered.card?.nextElementSibling)?.length > 1;
  if (isRelay && hasJustLeft(answered.card)) return;
  for (const [card, hops] of routes) {
    const { pile } = pileOf(card).dataset;
    if (pile === hops.at(-1).pile) routes.delete(card);
    else if (hops.at(-1).follows && pile === hops.at(-2)?.pile) routes.set(card, hops.slice(-1));
  }
}

function showNotices(answer) {
  const markup = answer.querySelector(".notices").innerHTML;
  htmx.swap(state.querySelector(".notices"), markup, { swapStyle: "innerHTML", settleDelay: 0 });
}
