// The suggested moves, as arrows over the board.

import { CARD_SHAPE, restingBox } from "../board/geometry.js";
import { readPiles, stepsOf, takesPair } from "../board/piles.js";

const REM = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
const TAG = { width: 2.6 * REM, height: 1.25 * REM };

function make(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export class Arrows {
  #svg;
  #board;
  #shown = [];

  constructor(svg, board) {
    this.#svg = svg;
    this.#board = board;
    new ResizeObserver(() => this.#draw()).observe(svg.parentElement);
    board.root.addEventListener("board:arranged", () => this.#draw());
  }

  /** Each has its `move`, that as `text`, a `figure` to write on it, and whether it `isBest`. */
  show(arrows) {
    this.#shown = arrows;
    this.#draw();
  }

  /** Brings out the arrow of one move, or with nothing puts them all back. */
  stress(text) {
    for (const arrow of this.#svg.children) {
      arrow.classList.toggle("faint", Boolean(text) && arrow.dataset.move !== text);
    }
  }

  #draw() {
    const { root } = this.#board;
    const shown = root.querySelector(".spread") ? [] : this.#shown;
    const piles = readPiles(root);
    const tagged = [];
    const arrows = shown.flatMap((each) => this.#arrow(each, piles, tagged));
    // The best are drawn last, so that they lie on top, but no arrow may cross a figure.
    this.#svg.replaceChildren(...arrows.reverse());
    this.#svg.append(...arrows.filter((group) => group.querySelector("text")));
  }

  /** `tagged` gathers the spots where figures stand, so that none is written over another. */
  #arrow({ move, text, figure, isBest }, piles, tagged) {
    const { root } = this.#board;
    const [step] = takesPair(root, move.target) ? [move] : stepsOf(piles, move, root);
    const card = step && piles.get(step.source).at(-step.size);
    if (!card) return [];
    const from = this.#middle(card);
    const to = this.#middle(piles.get(step.target).at(-1) ?? this.#board.pile(step.target));
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const width = Math.max(card.offsetWidth * (isBest ? 0.09 : 0.055), isBest ? 3.5 : 2.5);
    const head = Math.min(width * 3.2, length / 2);
    // It starts clear of the middle of the card, so that the card can still be read.
    const tail = Math.min(card.offsetWidth * 0.2, length / 4);
    const side = [
      [tail, width / 2],
      [length - head, width / 2],
      [length - head, width * 1.7],
    ];
    const points = [...side, [length, 0], ...side.map(([x, y]) => [x, -y]).reverse()];
    const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    const group = make("g", { class: isBest ? "best" : "other", "data-move": text });
    const transform = `translate(${from.x} ${from.y}) rotate(${angle})`;
    group.append(make("polygon", { points: points.join(" "), transform }));
    // A second move from the same pile has its figure half-way along the arrow.
    const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const spots = [this.#spotBy(piles.get(step.source).at(-1)), halfway];
    const spot = figure && spots.find((each) => !tagged.some((other) => overlap(each, other)));
    if (!spot) return [group];
    tagged.push(spot);
    const label = group.cloneNode();
    label.append(tag(figure, spot));
    return [group, label];
  }

  /** A spot where a figure hides no card's name: under a pile, or on the back of the stock. */
  #spotBy(top) {
    const { x, y } = this.#middle(top);
    const tall = top.offsetWidth * CARD_SHAPE;
    if (!top.dataset.card) return { x, y: y - tall * 0.55 + TAG.height / 2 };
    const lowest = this.#svg.clientHeight - TAG.height / 2;
    return { x, y: Math.min(y + tall * 0.45 + TAG.height / 4, lowest) };
  }

  /** The middle of what shows of a card, or of the first place of an empty pile. */
  #middle(element) {
    const origin = this.#svg.getBoundingClientRect();
    const box = restingBox(element);
    const next = element.matches(".card") && element.nextElementSibling;
    const showing = next ? next.offsetTop - element.offsetTop : box.width * CARD_SHAPE;
    return { x: box.x + box.width / 2 - origin.x, y: box.y + showing * 0.55 - origin.y };
  }
}

function overlap(one, other) {
  return Math.abs(one.x - other.x) < TAG.width - 4 && Math.abs(one.y - other.y) < TAG.height;
}

function tag(figure, { x, y }) {
  const { width, height } = TAG;
  const group = make("g", { transform: `translate(${x} ${y})` });
  const box = make("rect", { x: -width / 2, y: -height / 2, width, height, rx: height / 2 });
  group.append(box, Object.assign(make("text", { y: 0.3 * REM }), { textContent: figure }));
  return group;
}
