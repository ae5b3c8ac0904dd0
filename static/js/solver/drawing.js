// The editor's board and palette as elements. Every card and every free place is a button.

import { fill } from "../shared/text.js";
import { CELL, FOUNDATION, STOCK, TABLEAU, WASTE } from "./draft.js";

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function button(className, label, ...children) {
  const made = Object.assign(element("button", className, ...children), { type: "button" });
  made.setAttribute("aria-label", label);
  made.tabIndex = -1;
  return made;
}

export function cardFace(code) {
  const face = element("span", "card", document.createElement("i"));
  face.dataset.card = code;
  return face;
}

/** Makes a place like a newly drawn one. Its buttons stay, so a screen reader keeps its position. */
function update(place, drawn) {
  const buttons = [...drawn.children];
  for (const extra of [...place.children].slice(buttons.length)) extra.remove();
  for (const [index, wanted] of buttons.entries()) {
    const kept = place.children[index] ?? place.appendChild(wanted);
    if (kept.isEqualNode(wanted)) continue;
    if (kept.dataset.code !== wanted.dataset.code) kept.replaceChildren(...wanted.children);
    for (const name of kept.getAttributeNames()) {
      if (!wanted.hasAttribute(name)) kept.removeAttribute(name);
    }
    for (const { name, value } of wanted.attributes) kept.setAttribute(name, value);
  }
}

export class Drawing {
  #game;
  #words;
  #suits;
  #cards;

  constructor(words, suits) {
    this.#words = words;
    this.#suits = suits;
    this.#cards = new Map(
      suits.flatMap(({ symbol, cards }) => cards.map((card) => [card.code, { ...card, symbol }])),
    );
  }

  nameOf(code) {
    return this.#cards.get(code).name;
  }

  shortNameOf(code) {
    const { rank, symbol } = this.#cards.get(code);
    return `${rank}${symbol}\ufe0e`;
  }

  /** A row of keys for each suit. */
  palette() {
    const key = ({ code, rank, name }) => {
      const made = button("key", name, element("span", "", rank), element("i", ""));
      made.dataset.code = code;
      return made;
    };
    return this.#suits.map(({ cards }) => element("div", "palette-row", ...cards.map(key)));
  }

  /** Dims the keys of the cards that are on the board. */
  showUse(palette, draft) {
    for (const key of palette.querySelectorAll("[data-code]")) {
      const [left, card] = [draft.left(key.dataset.code), this.nameOf(key.dataset.code)];
      const words = left === draft.game.decks ? "{card}" : this.#words[left ? "oneLeft" : "used"];
      key.setAttribute("aria-label", fill(words, { card }));
      if (left) key.removeAttribute("aria-disabled");
      else key.setAttribute("aria-disabled", true);
      key.classList.toggle("half-used", left > 0 && left < draft.game.decks);
    }
  }

  showBoard(board, draft) {
    const parts = this.#board(draft);
    if (draft.game === this.#game) {
      for (const drawn of parts.flatMap((part) => [...part.querySelectorAll("[data-place]")])) {
        update(board.querySelector(`[data-place="${drawn.dataset.place}"]`), drawn);
      }
    } else {
      board.replaceChildren(...parts);
    }
    this.#game = draft.game;
  }

  #board(draft) {
    const marks = { next: draft.next, chosen: draft.chosen, isWhole: !draft.missing.length };
    const places = (kind) => draft.places(kind).map((place) => this.#place(draft, place, marks));
    const strip = (kind, title) =>
      places(kind).map((place) => element("div", "strip", element("p", "", title), place));
    const cells = places(CELL);
    return [
      element(
        "div",
        "layout-top",
        ...(cells.length ? [element("div", "layout-cells", ...cells)] : []),
        element("div", "layout-homes", ...places(FOUNDATION)),
      ),
      element("div", "layout-piles", ...places(TABLEAU)),
      ...strip(STOCK, this.#words.stock),
      ...strip(WASTE, this.#words.waste),
    ];
  }

  #place(draft, { name, kind, label, suit }, { next, chosen, isWhole }) {
    const { cards, down } = draft.piles[name];
    const showsOne = kind === CELL || kind === FOUNDATION;
    const spots = cards.map((code, index) => {
      const card = fill(index < down ? this.#words.faceDown : "{card}", {
        card: this.nameOf(code),
      });
      const spot = button("spot", fill(this.#words.cardIn, { card, pile: label }), cardFace(code));
      spot.classList.toggle("hidden-card", index < down);
      spot.setAttribute("aria-pressed", chosen?.pile === name && chosen.index === index);
      Object.assign(spot.dataset, { index, code });
      return spot;
    });
    const shown = showsOne ? spots.slice(-1) : spots;
    if (!(showsOne && cards.length) && draft.hasRoom(name)) {
      const free = button("spot free", fill(this.#words.add, { pile: label }));
      const sign = suit === undefined ? "+" : `${this.#suits[suit].symbol}\ufe0e`;
      Object.assign(free.dataset, { index: cards.length, sign });
      if (next.pile === name && next.index >= cards.length && !isWhole) {
        free.setAttribute("aria-current", true);
      }
      shown.push(free);
    }
    const place = element("div", "place", ...shown);
    place.dataset.place = name;
    return place;
  }
}
