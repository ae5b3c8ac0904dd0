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

  /** Short names, with a count after a card that comes more than once. */
  list(codes) {
    const name = (code) => {
      const { rank, symbol } = this.#cards.get(code);
      const count = codes.filter((each) => each === code).length;
      return `${rank}${symbol}\ufe0e${count > 1 ? `×${count}` : ""}`;
    };
    return [...new Set(codes)].map(name).join(" ");
  }

  /** A row of keys for each suit of the game. */
  palette(game) {
    const key = ({ code, rank, name }) => {
      const made = button("key", name, element("span", "", rank), element("i", ""));
      made.dataset.code = code;
      return made;
    };
    const row = (suit) => element("div", "palette-row", ...this.#suits[suit].cards.map(key));
    return game.suits.map(row);
  }

  /** Dims the keys of the cards that are on the board, and counts those that come many times. */
  showUse(palette, draft) {
    const { copies } = draft.game;
    for (const key of palette.querySelectorAll("[data-code]")) {
      const [count, card] = [draft.left(key.dataset.code), this.nameOf(key.dataset.code)];
      const words = count === copies ? "{card}" : this.#words[count ? "someLeft" : "used"];
      key.setAttribute("aria-label", fill(words, { card, count }));
      if (count) key.removeAttribute("aria-disabled");
      else key.setAttribute("aria-disabled", true);
      key.classList.toggle("half-used", copies === 2 && count === 1);
      if (copies > 2) key.dataset.left = count;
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
    const isWhole = !draft.missing.length && !draft.gone.length;
    const marks = { next: draft.next, chosen: draft.chosen, isWhole };
    const places = (kind) => draft.places(kind).map((place) => this.#place(draft, place, marks));
    const strip = (kind, title) =>
      places(kind).map((place) => element("div", "strip", element("p", "", title), place));
    const talon = [...strip(STOCK, this.#words.stock), ...strip(WASTE, this.#words.waste)];
    if (draft.isInRows) {
      const spaced = ([gap, name]) => [
        ...Array.from({ length: gap }, () => element("span", "gap")),
        this.#place(draft, draft.place(name), marks),
      ];
      const row = (each) => element("div", "layout-row", ...each.flatMap(spaced));
      return [element("div", "layout-rows", ...draft.game.rows.map(row)), ...talon];
    }
    const cells = places(CELL);
    return [
      element(
        "div",
        "layout-top",
        ...(cells.length ? [element("div", "layout-cells", ...cells)] : []),
        element("div", "layout-homes", ...places(FOUNDATION)),
      ),
      element("div", "layout-piles", ...places(TABLEAU)),
      ...talon,
    ];
  }

  #place(draft, { name, kind, label, suit, covers }, { next, chosen, isWhole }) {
    const { cards, down } = draft.piles[name];
    const showsOne = kind === CELL || kind === FOUNDATION;
    const spots = cards.map((code, index) => {
      const card = fill(index < down ? this.#words.faceDown : "{card}", {
        card: this.nameOf(code),
      });
      const spot = button("spot", fill(this.#words.cardIn, { card, pile: label }), cardFace(code));
      spot.classList.toggle("hidden-card", index < down);
      spot.classList.toggle("short", Boolean(covers?.some((each) => draft.hasRoom(each))));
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
