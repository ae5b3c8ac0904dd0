// The waste: its count, which of its cards a screen reader meets, and its grid when it is spread.

import { CARD_SHAPE } from "./geometry.js";

/** As in games/play/boards.py. */
const FANNED = 3;
/** What table-board.css keeps for the caption. */
const CAPTION_PX = 54;

export const isWaste = (pile) => pile?.dataset.pile === "w";
/** A buried card can be looked at, but not played. */
export const isBuried = (card) => Boolean(card?.nextElementSibling) && isWaste(card.parentElement);

/** Call it whenever the waste's cards have changed, or it has been spread or gathered. */
export function refreshWaste(waste) {
  const cards = [...waste.children];
  const isSpread = waste.matches(".spread");
  waste.dataset.size = cards.length;
  for (const [depth, card] of cards.entries()) {
    if (!card.dataset.card) continue;
    if (isSpread || depth >= cards.length - FANNED) card.removeAttribute("aria-hidden");
    else card.setAttribute("aria-hidden", "true");
    if (!card.hasAttribute("role")) card.setAttribute("role", "img");
  }
  if (isSpread) chooseGrid(waste, cards.length);
}

/** The number of columns at which the cards are largest. */
function chooseGrid(waste, count) {
  const { clientWidth, clientHeight } = waste.closest(".board-frame");
  const rows = (across) => Math.ceil(count / across);
  const width = (across) =>
    Math.min(clientWidth / across, (clientHeight - CAPTION_PX) / rows(across) / CARD_SHAPE);
  let best = 1;
  for (let across = 2; across <= count; across++) if (width(across) >= width(best)) best = across;
  waste.style.setProperty("--spread-across", best);
  waste.style.setProperty("--spread-down", rows(best));
}
