// A run of cards under the pointer.

import { overlap, restingBox } from "./geometry.js";
import { land } from "./glide.js";
import { pileOf, runOf } from "./piles.js";
import { gather } from "./spread.js";

export class Drag {
  /** `grip` is the point of the card that the pointer holds. */
  constructor(hand, card, grip) {
    this.hand = hand;
    this.card = card;
    this.source = pileOf(card);
    this.grip = grip;
    this.cards = runOf(card);
    this.below = card.previousElementSibling;
    hand.putBack();
    this.below?.classList.add("uncovered");
    for (const each of this.cards) {
      land(each);
      each.classList.add("dragged");
    }
    gather(hand.board);
  }

  /** Whether an answer has left the cards where they were picked up. */
  get isIntact() {
    return this.cards.every((card) => card.parentElement === this.source && card.dataset.card);
  }

  moveTo({ x, y } = this.point) {
    this.point = { x, y };
    const rest = restingBox(this.card);
    this.box = new DOMRect(x - this.grip.x, y - this.grip.y, rest.width, rest.height);
    const aimed = this.#most(this.#takers());
    const transform = `translate(${this.box.x - rest.x}px, ${this.box.y - rest.y}px)`;
    for (const card of this.cards) card.style.transform = transform;
    this.hand.lightTargets(this.card);
    this.#aim(aimed);
  }

  /** Drops on the legal pile that the card covers most. With none, on any pile, to be told why not. */
  finish() {
    const piles = [...this.hand.board.root.querySelectorAll("[data-pile]")];
    const unknown = piles.filter((pile) => this.#isUnknown(pile));
    const pile = this.#most([...this.#takers(), ...unknown]) ?? this.#most(piles);
    this.cancel();
    if (pile && pile !== this.source) this.hand.page.drop(this.card, pile);
  }

  cancel() {
    this.#aim(null);
    this.hand.lightTargets(null);
    this.hand.board.glide(() => {
      this.below?.classList.remove("uncovered");
      for (const card of this.cards) {
        card.classList.remove("dragged");
        card.style.transform = "";
      }
    });
  }

  /** The piles that take the card. If one foundation does, a drop on any foundation will do. */
  #takers() {
    const { board, page } = this.hand;
    const piles = page.targetsOf(this.card).map((name) => board.pile(name));
    const homes = [...board.root.querySelector(".homes").children];
    return piles.some((pile) => homes.includes(pile)) ? [...piles, ...homes] : piles;
  }

  /** A guess has changed this pile, so the card's targets do not say whether it would take it. */
  #isUnknown(pile) {
    return pile !== this.source && this.hand.page.isUnknown(pile.dataset.pile);
  }

  #most(piles) {
    let best = { area: 0 };
    for (const pile of piles) {
      const area = overlap(this.box, restingBox(pile));
      if (area > best.area) best = { area, pile };
    }
    return best.pile;
  }

  #aim(pile) {
    const last = this.hand.board.root.querySelector(".aimed");
    if (last !== pile) last?.classList.remove("aimed");
    pile?.classList.add("aimed");
  }
}
