// The board after each move of a line. The server says how each move changes the piles.

import { isFanned } from "../board/geometry.js";
import { discardsOf, readPiles } from "../board/piles.js";

const FACE_DOWN = "";

export class Frames {
  #frames;
  #outline;
  #cards;

  /** `root` is the board before the first move; `deck` holds every card, and one face down. */
  constructor(root, deck, { changes, names }) {
    const codes = (cards) => cards.map((card) => card.dataset.card ?? FACE_DOWN);
    this.#frames = [new Map([...readPiles(root)].map(([name, cards]) => [name, codes(cards)]))];
    for (const change of changes) this.#frames.push(after(this.#frames.at(-1), change));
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
      const covered = [...pile.children].slice(0, "discards" in pile.dataset ? undefined : -1);
      if (!isFanned(pile)) for (const card of covered) card.setAttribute("aria-hidden", true);
    }
    if (marked) mark(root, marked);
    return root;
  }
}

function after(frame, change) {
  const piles = new Map(frame);
  for (const [name, [kept, added]] of Object.entries(change)) {
    piles.set(name, [...frame.get(name).slice(0, kept), ...added]);
  }
  return piles;
}

/** Rings the card of a move and its target, as a hint does. */
export function mark(root, { source, target, size }) {
  const pile = (name) => root.querySelector(`[data-pile="${name}"]`);
  if (source === "s" || target === "s") {
    pile("s").dataset.mark = "source";
  } else {
    [...pile(source).children].at(-size).dataset.mark = "source";
    (pile(target) ?? discardsOf(root)).dataset.mark = "target";
  }
}
