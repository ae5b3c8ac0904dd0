// The board after each move of a line. The server says which card a move turns up.

import { isFanned } from "../board/geometry.js";
import { carry, copyPiles, readPiles, stepsOf } from "../board/piles.js";

const FACE_DOWN = "";

export class Frames {
  #frames;
  #outline;
  #cards;

  /** `root` is the board before the first move; `deck` holds every card, and one face down. */
  constructor(root, deck, { moves, turned, names }) {
    const codes = (cards) => cards.map((card) => card.dataset.card ?? FACE_DOWN);
    this.#frames = [new Map([...readPiles(root)].map(([name, cards]) => [name, codes(cards)]))];
    for (const [index, move] of moves.entries()) {
      this.#frames.push(after(this.#frames[index], move, turned[index], root));
    }
    this.#cards = new Map([...deck.children].map((card) => [card.dataset.card ?? FACE_DOWN, card]));
    this.#outline = root.cloneNode(true);
    for (const pile of this.#outline.querySelectorAll("[data-pile]")) {
      pile.replaceChildren();
      pile.setAttribute("aria-label", names[pile.dataset.pile]);
    }
  }

  nameOfCard(at, { source, size }) {
    return this.#cards.get(this.#frames[at].get(source).at(-size)).getAttribute("aria-label");
  }

  /** Markup like the server's, with one move `marked` if given. */
  markup(at, marked) {
    const root = this.#outline.cloneNode(true);
    for (const pile of root.querySelectorAll("[data-pile]")) {
      pile.append(
        ...this.#frames[at]
          .get(pile.dataset.pile)
          .map((code) => this.#cards.get(code).cloneNode(true)),
      );
      if ("count" in pile.dataset) pile.dataset.count = pile.children.length;
      if (!isFanned(pile))
        for (const card of [...pile.children].slice(0, -1)) card.setAttribute("aria-hidden", true);
    }
    if (marked) mark(root, marked);
    return root;
  }
}

/** `turned` has the codes of the cards that the move turns up, in the order that it does so. */
function after(frame, move, turned, root) {
  const piles = copyPiles(frame);
  const faces = turned.split(" ").filter(Boolean);
  const turnUp = (name) => faces.length && piles.get(name).splice(-1, 1, faces.shift());
  for (const step of stepsOf(frame, move, root)) {
    const [card] = carry(piles, step);
    turnUp(card === FACE_DOWN ? step.target : step.source);
  }
  // Whatever comes into the stock lies face down.
  piles.get("s")?.fill(FACE_DOWN);
  return piles;
}

function mark(root, { source, target, size }) {
  const pile = (name) => root.querySelector(`[data-pile="${name}"]`);
  if (source === "s" || target === "s") {
    pile("s").dataset.mark = "source";
  } else {
    [...pile(source).children].at(-size).dataset.mark = "source";
    pile(target).dataset.mark = "target";
  }
}
