// The animations of dealing the cards and of winning.

import { restingBox } from "../board/geometry.js";
import { animate, beatFor, fly } from "../board/glide.js";
import { board, hasFlag, on, state } from "./page.js";

const DEAL_MS = 420;
const FINISHED_SUIT_MS = 650;
const FOUNTAIN_MS = 1700;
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

/** The cards leap from where they ended into a ring, and fall back. */
function fountain(delay) {
  const frame = root.getBoundingClientRect();
  const homes = [...root.querySelectorAll(".homes .pile")];
  const piles = homes.length ? homes : [board.pile("w")];
  const cards = piles
    .flatMap((pile) => [...pile.children].slice(-Math.max(7, 28 / piles.length)))
    .map((card) => ({ card, rest: restingBox(card) }));
  for (const [index, { card, rest }] of cards.entries()) {
    const at = (turn) => {
      const angle = (index / cards.length + turn) * 2 * Math.PI;
      const x = frame.x + (frame.width - rest.width) * (0.5 + 0.44 * Math.sin(angle)) - rest.x;
      const y = frame.y + (frame.height - rest.height) * (0.5 - 0.46 * Math.cos(angle)) - rest.y;
      return { transform: `translate(${x}px, ${y}px) rotate(${angle}rad)` };
    };
    const ring = [0, 1, 2, 3, 4].map((step) => ({
      ...at(step * 0.03),
      offset: 0.25 + step * 0.125,
    }));
    const home = { transform: "translate(0, 0) rotate(0rad)" };
    animate(card, [home, ...ring, home], {
      duration: FOUNTAIN_MS,
      delay: delay + index * 6,
      easing: "ease-in-out",
    });
  }
}

on("settled", ({ before, moves, carried }) => {
  if (state.dataset.status !== "won" || before.status === "won") return;
  const finishing = carried.some(({ follows }) => follows) ? FINISHED_SUIT_MS : 0;
  const delay = finishing + (moves.length && moves.length * beatFor(moves.length));
  fountain(delay + 200);
  animate(
    state.querySelector(".won"),
    { opacity: [0, 1], scale: [0.9, 1], pointerEvents: ["none", "auto"] },
    { delay, duration: 250, fill: "backwards" },
  );
});

if (!hasFlag("begun")) deal();
