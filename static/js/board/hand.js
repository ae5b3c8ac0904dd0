// What a tap or a key does to a card or pile: play the card, pick it up, or put the held one down.

import { shake } from "./glide.js";
import { discardsOf, pileOf, runOf } from "./piles.js";
import { gather, toggleWaste } from "./spread.js";
import { isBuried } from "./waste.js";

const cardName = (card) => card.getAttribute("aria-label");
const leavesAlone = (card, discards) => card.dataset.card.startsWith(discards.dataset.sign);
/** Whether a click says all: a hinted card goes with the partner that is marked. */
const isWholeMove = (card, discards) => leavesAlone(card, discards) || "mark" in card.dataset;

export class Hand {
  #held = null;

  /**
   * `page` says what can be done, and does it:
   * `isPlayable()`, `autoplays()`, `canLift(card)` and `targetsOf(card)`;
   * `isBusy()`, while the targets may be out of date;
   * `isUnknown(name)`, for a pile of which the targets say nothing just now;
   * `click(card)`, `drop(card, pile)` and `turnStock()`;
   * `phrase(name, parts)` and `pileName(name)`, with `tell(text)` and `announce(text)` to say them;
   * and `scrolls`, if a finger that holds no card may scroll it.
   */
  constructor(board, page) {
    this.board = board;
    this.page = page;
  }

  get tapsToPlace() {
    return "tapToPlace" in document.documentElement.dataset;
  }

  /** Whether a key or a voice, which cannot drag, picks a card up instead of playing it. */
  get picksUp() {
    return this.tapsToPlace || !this.page.autoplays();
  }

  /** Lights up the piles that would take this card. With null, puts all the lights out. */
  lightTargets(card) {
    const names = card ? this.page.targetsOf(card) : [];
    for (const pile of this.board.root.querySelectorAll("[data-pile]")) {
      pile.classList.toggle("lit", names.includes(pile.dataset.pile));
    }
  }

  /** With `pick`, a card is picked up to be placed by a second tap or key, instead of being played. */
  activate({ pile, card }, { pick = this.tapsToPlace } = {}) {
    const { page } = this;
    const discards = discardsOf(this.board.root);
    if (discards && this.#choosesAgain(pile, card)) this.release();
    if (pile?.dataset.pile === "s") page.turnStock();
    else if (this.#held) this.#putDown(pile);
    else if (isBuried(card)) this.toggleWaste();
    else if (!card?.dataset.card || pile === discards) gather(this.board);
    else if (pick) this.#pickUp(card);
    else if (!page.autoplays()) page.tell(page.phrase("dragOnly"));
    else if (discards && !isWholeMove(card, discards)) this.#pickUp(card);
    else page.click(card);
  }

  /** Spreads the waste, or gathers it. */
  toggleWaste() {
    this.putBack();
    if (toggleWaste(this.board)) this.page.announce(this.board.pile("w").dataset.caption);
  }

  /** Where cards leave in pairs, a free card that is no partner is a new choice, not an error. */
  #choosesAgain(pile, card) {
    const { page } = this;
    if (!this.#held || card === this.#held || !page.canLift(card)) return false;
    const name = pile.dataset.pile;
    return !page.isUnknown(name) && !page.targetsOf(this.#held).includes(name);
  }

  putBack() {
    if (this.#held) this.page.announce(this.page.phrase("putBack", { card: cardName(this.#held) }));
    this.release();
  }

  release() {
    if (!this.#held) return;
    this.#held.removeAttribute("aria-pressed");
    this.#held = null;
    for (const card of this.board.root.querySelectorAll(".held")) card.classList.remove("held");
    this.lightTargets(null);
  }

  /** After a change to the board, a card stays in hand if it can still be lifted. */
  keepHold() {
    if (this.#held?.isConnected && this.page.canLift(this.#held)) this.lightTargets(this.#held);
    else this.release();
  }

  #pickUp(card) {
    const { page } = this;
    if (!page.canLift(card)) {
      runOf(card).forEach(shake);
      page.tell(page.phrase("fixed", { card: cardName(card) }));
      return;
    }
    this.#held = card;
    gather(this.board);
    for (const each of runOf(card)) each.classList.add("held");
    card.setAttribute("aria-pressed", "true");
    this.lightTargets(card);
    // With targets that are out of date, it could not be said truly where the card can go.
    if (page.isBusy() && !page.targetsOf(card).length) return;
    const discards = discardsOf(this.board.root);
    const [name, targets] = [cardName(card), page.targetsOf(card)];
    if (discards && !leavesAlone(card, discards)) {
      const cards = targets
        .map((pile) => cardName(this.board.pile(pile).lastElementChild))
        .join(", ");
      page.announce(page.phrase(cards ? "chosen" : "chosenInVain", { card: name, cards }));
    } else {
      const piles = targets.map(page.pileName).join(", ");
      page.announce(page.phrase(piles ? "picked" : "pickedInVain", { card: name, piles }));
    }
  }

  #putDown(pile) {
    if (pile && pile !== pileOf(this.#held)) this.page.drop(this.#held, pile);
    else this.putBack();
  }
}
