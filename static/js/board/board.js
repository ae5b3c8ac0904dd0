// A board on the page. Its card elements live as long as it does: new markup only changes their
// attributes and places, so that flights, drags and the focus survive every answer.

import { isFanned, restingBox } from "./geometry.js";
import { beatFor, flip, fly, HOP_MS, slide } from "./glide.js";
import { carry, copyPiles, pairCards, readPiles, stepsOf } from "./piles.js";
import { refreshWaste } from "./waste.js";

/** What the script sets, and the server's markup must leave alone. */
const OURS = new Set(["class", "style", "tabindex", "aria-pressed"]);
const ONE_BY_ONE_MS = 35;
/** Cards grow back once so many actions running have needed less room. */
const ACTIONS_TO_GROW = 8;

export class Board {
  /** The longest pile that the server has asked room for. */
  #longest = 0;
  #latestNeeds = [];

  /** `root` is the .board element that games/play/boards.py draws. */
  constructor(root) {
    this.root = root;
    /** The piles as the server last drew them. */
    this.settled = readPiles(root);
    this.#makeRoom(root);
  }

  pile(name) {
    return this.root.querySelector(`[data-pile="${name}"]`);
  }

  /** Glides to the board in some markup, by way of `moves` if they are known. */
  show(markup, moves = []) {
    this.arrange(this.settled, this.adopt(markup, moves).routes);
  }

  /** Takes the markup as the settled board. Tells which cards the moves carried, and which turned up. */
  adopt(markup, moves = []) {
    this.#makeRoom(markup.querySelector(".board") ?? markup, moves);
    const moved = copyPiles(this.settled);
    const routes = this.#follow(moved, moves);
    const wanted = readPiles(markup);
    const pairs = pairCards(moved, wanted);
    if (moves.length) addWhatFollows(routes, moved, wanted, pairs);
    const turned = [...pairs].filter(([model, card]) => model.dataset.card && !card.dataset.card);
    for (const [model, card] of pairs) redraw(card, model);
    for (const pile of markup.querySelectorAll("[data-pile]")) {
      copyAttributes(this.pile(pile.dataset.pile), pile);
    }
    for (const [name, models] of wanted) {
      this.settled.set(
        name,
        models.map((model) => pairs.get(model) ?? model),
      );
    }
    return { routes, turned: turned.map(([, card]) => card) };
  }

  /** Puts the cards into these piles, and flies each from wherever it is seen now. */
  arrange(piles, routes = new Map()) {
    this.glide(() => {
      const changed = [...piles].filter(([name, cards]) => fill(this.pile(name), cards));
      // Any move puts the waste away, one from another window too.
      if (changed.length) this.pile("w")?.classList.remove("spread");
      if (this.#longest) this.root.dataset.longest = this.#longest;
    }, routes);
  }

  /** Cards shrink at once for a long pile, and grow back late, so that their size seldom changes. */
  #makeRoom({ dataset }, moves = []) {
    const need = Number(dataset.longest ?? 0);
    if (moves.length) this.#latestNeeds = [...this.#latestNeeds, need].slice(-ACTIONS_TO_GROW);
    if (need > this.#longest) this.#latestNeeds = [need];
    const kept = this.#latestNeeds.length < ACTIONS_TO_GROW ? [this.#longest] : this.#latestNeeds;
    this.#longest = Math.max(need, ...kept);
  }

  /** Runs any change to the layout, and animates the cards that it displaces. */
  glide(change, routes = new Map()) {
    const before = measure(this.root);
    change();
    if (this.pile("w")) refreshWaste(this.pile("w"));
    // All the reading comes first: each new animation would force a layout.
    const trips = [...measure(this.root)].map(([card, now]) => {
      const hops = routes.get(card)?.map(({ at, pile, depth }, index, all) => ({
        at,
        box: index < all.length - 1 ? this.#stop(pile, depth, now.rest) : undefined,
      }));
      return { card, now, was: before.get(card), hops };
    });
    for (const trip of trips) {
      if (trip.was && !trip.card.classList.contains("dragged")) travel(trip);
    }
    this.root.dispatchEvent(new Event("board:arranged"));
  }

  #follow(piles, moves) {
    const routes = new Map();
    const beat = beatFor(moves.length);
    moves.forEach((move, index) => {
      const steps = stepsOf(piles, move, this.root);
      for (const [turn, step] of steps.entries()) {
        const at = index * beat + (move.source === "s" ? turn * ONE_BY_ONE_MS : 0);
        const hop = { at, pile: step.target, depth: piles.get(step.target).length };
        for (const card of carry(piles, step)) routes.set(card, [...(routes.get(card) ?? []), hop]);
      }
    });
    return routes;
  }

  /** Roughly where a relayed card pauses on its way. */
  #stop(name, depth, size) {
    const pile = this.pile(name);
    const { x, y, height } = restingBox(pile);
    const down = isFanned(pile) ? Math.min(depth * size.height * 0.22, height - size.height) : 0;
    return { x, y: y + down };
  }
}

/** Cards that go home with no move of their own, as a finished suit does, go last and one by one. */
function addWhatFollows(routes, moved, wanted, pairs) {
  let at = Math.max(0, ...[...routes.values()].map((hops) => hops.at(-1).at)) + HOP_MS;
  for (const [pile, models] of wanted) {
    if (!pile.startsWith("f") || moved.get(pile).length) continue;
    for (const [depth, card] of models.map((model) => pairs.get(model)).entries()) {
      at += ONE_BY_ONE_MS;
      if (card) routes.set(card, [...(routes.get(card) ?? []), { at, pile, depth, follows: true }]);
    }
  }
}

function measure(root) {
  const places = new Map();
  for (const pile of root.querySelectorAll("[data-pile]")) {
    for (const [depth, card] of [...pile.children].entries()) {
      const box = card.getBoundingClientRect();
      const rest = restingBox(card);
      // By the centre, which a flip leaves where it is.
      const seen = {
        x: box.x + (box.width - rest.width) / 2,
        y: box.y + (box.height - rest.height) / 2,
      };
      places.set(card, { pile, depth, seen, rest, loose: card.classList.contains("dragged") });
    }
  }
  return places;
}

function travel({ card, was, now, hops }) {
  if (hops || was.pile !== now.pile || was.loose) {
    const way = { from: was.seen, rest: now.rest, hops: hops ?? [{ at: 0 }] };
    fly(card, { ...way, depth: was.depth + 1, order: now.depth });
  } else if (was.rest.x !== now.rest.x || was.rest.y !== now.rest.y) {
    slide(card, was.seen, now.rest);
  }
}

/** Tells whether the pile has changed. */
function fill(pile, cards) {
  const kept = cards.findIndex((card, depth) => pile.children[depth] !== card);
  const same = kept < 0 ? cards.length : kept;
  const changes = kept >= 0 || pile.children.length > same;
  while (pile.children.length > same) pile.lastElementChild.remove();
  pile.append(...cards.slice(same));
  return changes;
}

function redraw(card, model) {
  if (card.dataset.card !== model.dataset.card) {
    card.classList.toggle("down", !model.dataset.card);
    card.replaceChildren(...model.childNodes);
    flip(card);
  }
  copyAttributes(card, model);
}

function copyAttributes(element, model) {
  for (const name of element.getAttributeNames()) {
    if (!OURS.has(name) && !model.hasAttribute(name)) element.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (!OURS.has(name) && element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}
