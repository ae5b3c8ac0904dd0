// The animations of dealing the cards and of winning.

import { restingBox } from "../board/geometry.js";
import { animate, beatFor, fly } from "../board/glide.js";
import { loadExtra } from "./extras.js";
import { board, hasFlag, on, pace, state } from "./page.js";

const DEAL_MS = 420;
const FINISHED_SUIT_MS = 650;
const { root } = board;

/** Flies the cards in row by row, from the stock or else from the foot of the table. */
function deal() {
  const frame = root.getBoundingClientRect();
  const from = board.pile("s")
    ? restingBox(board.pile("s"))
    : { x: frame.x + frame.width / 2, y: frame.bottom };
  const cards = [...root.querySelectorAll(".tableau .pile")]
    .flatMap((pile) =>
      [...pile.children].map((card, row) => ({ card, row, rest: restingBox(card) })),
    )
    .sort((a, b) => a.row - b.row);
  for (const [index, { card, row, rest }] of cards.entries()) {
    // Until its turn a card waits under the stock.
    fly(card, {
      from,
      rest,
      depth: -1,
      order: row,
      hops: [{ at: (index / cards.length) * DEAL_MS }],
    });
  }
}

on("settled", async ({ before, moves, carried }) => {
  const notice = state.querySelector(".won");
  if (!notice || before.status === "won" || !pace()) return;
  const finishing = carried.some(({ follows }) => follows) ? FINISHED_SUIT_MS : 0;
  const entrance = animate(
    notice,
    { opacity: [0, 1], scale: [0.9, 1], pointerEvents: ["none", "auto"] },
    {
      delay: finishing + (moves.length && moves.length * beatFor(moves.length)),
      duration: 250,
      fill: "backwards",
    },
  );
  const [celebration] = await Promise.all([
    loadExtra("celebration"),
    entrance?.finished.catch(() => {}),
  ]);
  celebration?.celebrate(notice);
});

if (!hasFlag("begun") && pace()) deal();
