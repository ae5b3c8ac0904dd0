// Where cards overlap, each move changes what every other card can do. So while actions wait, the
// targets come from the board as it is shown, and from the server's list of ranks that go together.

import { isCovered } from "../board/geometry.js";
import { discardsOf } from "../board/piles.js";
import { board } from "./page.js";

const rankOf = (card) => card?.dataset.card?.[0];

export const hasPartners = () => "partners" in board.root.dataset;

/** The piles on which a card in play can be played. */
export function partnersOf(card) {
  const discards = discardsOf(board.root);
  if (rankOf(card) === discards?.dataset.sign) return [discards.dataset.pile];
  const pairs = board.root.dataset.partners.split(" ");
  const fits = ({ lastElementChild: top }) =>
    pairs.includes(rankOf(card) + rankOf(top)) && !isCovered(top);
  const places = discards ? board.root.querySelectorAll(".tableau .pile") : [];
  return [board.pile("w"), ...places].filter(fits).map((pile) => pile.dataset.pile);
}
