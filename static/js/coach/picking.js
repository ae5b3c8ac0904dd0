// Lets a person make a move on a drawn board: by click, drag, keyboard or screen reader.
//
// Draw the board with `board_html(position, playable=True)`, which lists on each card the piles that
// take it, and include `coach/_picking.html` once in the page, for the words. Then:
//
//   const picker = new Picker(board, { pileNames, onMove: (gesture) => … });
//
// `board` is a Board, and `pileNames` maps "t1" to "Pile 1". `onMove` gets
// `{ source, size, target, card }`, or `{ source: "s", size: 1 }` for the stock. Post that as it is:
// `games.play.posted.read_gesture` reads it, and `rules.drag`, or with no target `rules.click`, gives
// its moves. The cards stay put until the page calls `picker.guess(gesture)` or `board.show(…)`.
//
// Set `picker.enabled = false` while no move may be made. `picker.say(text)` tells a screen reader.

import { Cursor } from "../board/cursor.js";
import { nudge, shake } from "../board/glide.js";
import { Hand } from "../board/hand.js";
import { carry, locate, readPiles, runOf, stepsOf, stockSteps } from "../board/piles.js";
import { watchPointer } from "../board/pointer.js";
import { gather } from "../board/spread.js";
import { fill } from "../shared/text.js";

const SPEECH_LINES = 5;

const isHome = (name) => name.startsWith("f");
const targetsOf = (card) => card.dataset.targets?.split(" ").filter(Boolean) ?? [];
const cardName = (card) => card.getAttribute("aria-label");

export class Picker {
  enabled = true;
  #board;
  #page;
  #hand;
  #speech = document.getElementById("picking-speech");

  /**
   * `onRefusal(text)` may show why a gesture made no move; a screen reader is told in any case.
   * While `isBusy()`, the cards' targets may be out of date, so `onMove` gets every gesture, a click
   * without its target, and the server must judge it.
   */
  constructor(board, { pileNames, onMove, onRefusal = () => {}, isBusy = () => false }) {
    const words = document.getElementById("picking-words").dataset;
    this.#board = board;
    this.#page = {
      onMove,
      isBusy,
      scrolls: true,
      isPlayable: () => this.enabled,
      autoplays: () => "autoplay" in words,
      canLift: (card) =>
        this.enabled && Boolean(card?.dataset.card) && ("targets" in card.dataset || isBusy()),
      targetsOf,
      isUnknown: isBusy,
      click: (card) => this.#click(card),
      drop: (card, pile) => this.#drop(card, pile.dataset.pile),
      turnStock: () => this.#turnStock(),
      phrase: (name, parts = {}) => fill(words[name], parts),
      pileName: (name) => pileNames[name],
      announce: (text) => this.say(text),
      tell: (text) => {
        this.say(text);
        onRefusal(text);
      },
    };
    this.#hand = new Hand(board, this.#page);
    this.cursor = new Cursor(board, words.board);
    watchPointer(this.#hand);
    const keys = { ...this.cursor.keysFor(this.#hand), Escape: () => this.cancel() };
    board.root.addEventListener("keydown", (event) => this.#press(event, keys));
    board.root.addEventListener("board:arranged", () => this.#hand.keepHold());
  }

  /** Puts back any card in hand. Call it before showing another position. */
  cancel() {
    this.#hand.putBack();
    gather(this.#board);
  }

  /** Carries the cards of a gesture at once, before the server has drawn what follows from it. */
  guess(gesture) {
    const piles = readPiles(this.#board.root);
    if (gesture.source === "s" || gesture.target) {
      for (const step of stepsOf(piles, gesture, this.#board.root)) carry(piles, step);
    }
    this.#board.arrange(piles);
  }

  say(text) {
    this.#speech.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (this.#speech.children.length > SPEECH_LINES) this.#speech.firstElementChild.remove();
  }

  #press(event, keys) {
    const { key, altKey, ctrlKey, metaKey } = event;
    const stock = this.#board.pile("s");
    let action = keys[key];
    if (/^\d$/.test(key)) {
      action = () => this.cursor.focusNumber(Number(key) || 10);
    } else if (key.toLowerCase() === "s" && stock && this.enabled) {
      action = () => this.#turnStock();
    }
    if (!action || altKey || ctrlKey || metaKey) return;
    event.preventDefault();
    // On the cards, the arrow keys and Space must not also step through the page's line.
    event.stopPropagation();
    action();
  }

  #turnStock() {
    const stock = this.#board.pile("s");
    // If a stock with cards in it cannot deal, the server says why.
    const canTurn = stock.children.length || stockSteps(readPiles(this.#board.root), stock).length;
    if (canTurn) this.#play({ source: "s", size: 1 });
    else this.#refuse([stock], "noStock");
  }

  #click(card) {
    if (this.#page.isBusy()) {
      runOf(card).forEach(nudge);
      this.#play(this.#placeOf(card));
    } else if (card.dataset.click) {
      this.#play({ ...this.#placeOf(card), target: card.dataset.click });
    } else {
      const why = targetsOf(card).length
        ? "dragIt"
        : "targets" in card.dataset
          ? "nowhere"
          : "fixed";
      this.#refuse(runOf(card), why, { card: cardName(card) });
    }
  }

  /** A drop on any foundation finds the right one. */
  #drop(card, named) {
    const offered = targetsOf(card);
    const target = offered.includes(named) ? named : isHome(named) && offered.find(isHome);
    if (target || this.#page.isBusy()) {
      this.#play({ ...this.#placeOf(card), target: target || named });
    } else {
      this.#refuse([], "notThere", { card: cardName(card), pile: this.#page.pileName(named) });
    }
  }

  #placeOf(card) {
    return { ...locate(readPiles(this.#board.root), card), card: card.dataset.card };
  }

  #play(gesture) {
    this.#hand.release();
    gather(this.#board);
    if (this.enabled) this.#page.onMove(gesture);
  }

  #refuse(shaken, why, parts) {
    this.#hand.release();
    shaken.forEach(shake);
    this.#page.tell(this.#page.phrase(why, parts));
  }
}
