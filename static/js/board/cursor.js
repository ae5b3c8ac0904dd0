// The one card or pile that Tab reaches, and how the arrow keys move it.

import { isCovered, restingBox } from "./geometry.js";
import { pileOf } from "./piles.js";
import { gather, isTight, spread } from "./spread.js";
import { isWaste } from "./waste.js";

const topOf = (pile) =>
  pile.lastElementChild?.dataset.card && !pile.matches("[data-discards]")
    ? pile.lastElementChild
    : pile;
/** Where cards overlap, a place goes with its card. */
const isGone = (pile) => pile.matches("[data-overlaps] .tableau :empty");
const isSpreadWaste = (pile) => isWaste(pile) && pile.matches(".spread");
/** Whether the cursor can rest on a covered card. In the waste, it can while that is spread. */
const isStop = (card) =>
  isWaste(card?.parentElement)
    ? isSpreadWaste(card.parentElement)
    : card?.getAttribute("role") === "button";

export class Cursor {
  #board;
  #element = null;
  #pile = null;
  #onTop = true;
  /** Whether the player is on the cards. The browser cannot say: it blurs any card that is moved. */
  #hasFocus = false;

  /** `label` tells a screen reader how the keys work. */
  constructor(board, label) {
    const { root } = board;
    this.#board = board;
    document.addEventListener("focusin", ({ target }) => (this.#hasFocus = root.contains(target)));
    document.addEventListener("pointerdown", () => (this.#hasFocus = false));
    root.addEventListener("mousedown", (event) => {
      // A click must not leave a focus ring travelling round the cards.
      event.preventDefault();
      document.activeElement?.blur();
    });
    root.addEventListener("board:arranged", () => this.#keepPlace());
    root.setAttribute("role", "application");
    root.setAttribute("aria-label", label);
    this.#point(topOf(this.#numbered()[0] ?? this.#placedPiles()[0].pile));
  }

  get current() {
    return { pile: this.#pile, card: this.#element === this.#pile ? null : this.#element };
  }

  /** What each key does while the focus is on the cards. */
  keysFor(hand) {
    const use = (pick) => hand.page.isPlayable() && hand.activate(this.current, { pick });
    return {
      ArrowLeft: () => this.#stepAcross(-1),
      ArrowRight: () => this.#stepAcross(1),
      ArrowUp: () => this.#stepAlong(-1),
      ArrowDown: () => this.#stepAlong(1),
      Enter: () => use(hand.picksUp),
      " ": () => use(true),
      w: () => this.#visitWaste(hand),
      W: () => this.#visitWaste(hand),
    };
  }

  /** Goes to the waste. From there, spreads or gathers it. */
  #visitWaste(hand) {
    if (isWaste(this.#pile)) hand.toggleWaste();
    else this.focusPile(this.#board.pile("w"));
  }

  /** In the spread waste, the arrows go by cards and by rows, and stop at the ends. */
  #stepInWaste(step) {
    const cards = [...this.#pile.children];
    const index = cards.indexOf(this.#element) + step;
    this.focusOn(cards[Math.max(0, Math.min(index, cards.length - 1))]);
  }

  focus() {
    this.#element.focus({ preventScroll: true });
  }

  focusOn(element) {
    if (!pileOf(element).matches(".spread")) gather(this.#board);
    this.#point(element);
    this.focus();
  }

  focusPile(pile) {
    if (pile) this.focusOn(topOf(pile));
  }

  focusNumber(number) {
    this.focusPile(this.#numbered()[number - 1]);
  }

  /** The tableau's piles from the left; where cards overlap, only the free ones. */
  #numbered() {
    const { root } = this.#board;
    if (!root.matches("[data-overlaps]")) return [...root.querySelectorAll(".tableau [data-pile]")];
    const cards = [...root.querySelectorAll(".tableau .card")];
    const free = cards.filter((card) => !isCovered(card)).map(pileOf);
    return free.sort((a, b) => restingBox(a).x - restingBox(b).x);
  }

  /** Moves the cursor to the next pile or the one before, in reading order and round the ends. */
  #stepAcross(step) {
    if (isSpreadWaste(this.#pile)) return this.#stepInWaste(step);
    gather(this.#board);
    const piles = this.#placedPiles().sort((a, b) => a.y - b.y || a.x - b.x);
    const index = piles.findIndex(({ pile }) => pile === this.#pile);
    this.focusPile(piles.at((index + step) % piles.length).pile);
  }

  /** Moves the cursor up or down its pile, or past the pile's end to the nearest pile that way. */
  #stepAlong(step) {
    if (isSpreadWaste(this.#pile)) {
      return this.#stepInWaste(step * this.#pile.style.getPropertyValue("--spread-across"));
    }
    const next = this.#element[step < 0 ? "previousElementSibling" : "nextElementSibling"];
    if (this.#element !== this.#pile && isStop(next)) {
      if (isTight(this.#pile)) spread(this.#board, this.#pile);
      this.focusOn(next);
      return;
    }
    gather(this.#board);
    this.focusPile(this.#nearest((down) => down * step > 0));
  }

  /** The nearest pile of those that lie a wanted distance further down. */
  #nearest(isWanted) {
    const here = restingBox(this.#pile);
    const away = ({ x, y }) => Math.hypot(x - here.x, y - here.y);
    const piles = this.#placedPiles().filter(({ y }) => isWanted(y - here.y));
    return piles.sort((a, b) => away(a) - away(b))[0]?.pile;
  }

  #placedPiles() {
    const piles = [...this.#board.root.querySelectorAll("[data-pile]")];
    return piles
      .filter((pile) => !isGone(pile))
      .map((pile) => {
        const { x, y } = restingBox(pile);
        return { pile, x, y };
      });
  }

  #point(element) {
    const last = this.#element;
    [this.#element, this.#pile] = [element, pileOf(element)];
    this.#onTop = element === topOf(this.#pile);
    element.tabIndex = 0;
    // The focused element keeps its tabindex until the focus has gone, or the page would lose it.
    if (last && last !== element)
      queueMicrotask(() => last !== this.#element && last.removeAttribute("tabindex"));
  }

  /** The cursor stays with its pile when the cards change under it. */
  #keepPlace() {
    const element = this.#element;
    const stays = !this.#onTop && element.parentElement === this.#pile && isStop(element);
    const waste = this.#board.pile("w");
    let pile = isGone(this.#pile) ? this.#nearest(() => true) : this.#pile;
    // The spread waste hides every other pile.
    if (isSpreadWaste(waste)) pile = waste;
    this.#point(stays && pile === this.#pile ? element : topOf(pile));
    if (this.#hasFocus && document.activeElement !== this.#element) this.focus();
  }
}
