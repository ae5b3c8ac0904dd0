// A board that is being made: which cards lie where, and where the next one goes.
// The server gives each game's places. Nothing here says what may be played.

export const [TABLEAU, CELL, FOUNDATION, STOCK, WASTE] = "tcfsw";

/** A change that cannot be made. `reason` names a sentence, and `parts` fills it in. */
export class Refusal extends Error {
  constructor(reason, parts) {
    super(reason);
    Object.assign(this, { reason, parts });
  }
}

export class Draft {
  /** `piles` has, for each place's name, its `cards` and how many of the first are face `down`. */
  constructor(game, suits, state = {}) {
    const { piles, order = "rows", at = null, pass = 1, restHaveGone = false } = state;
    Object.assign(this, { game, order, at, pass, restHaveGone });
    this.suits = suits.map((suit) => suit.cards.map((card) => card.code));
    this.codes = game.suits.flatMap((suit) => this.suits[suit]);
    this.piles = Object.fromEntries(
      game.places.map(({ name }) => {
        const { cards = [], down = 0 } = piles?.[name] ?? {};
        return [name, { cards: [...cards], down }];
      }),
    );
    // Where cards lie in rows no button chooses the order, so none is carried over.
    if (!at && this.isInRows) this.order = "rows";
    if (!at && (restHaveGone || !this.#isPartOfADeal())) this.order = "stay";
    this.at ??= this.#end(game.places[0].name);
  }

  /** A copy of everything that a new Draft needs. */
  get state() {
    const { piles, order, at, pass, restHaveGone } = this;
    return structuredClone({ piles, order, at, pass, restHaveGone });
  }

  /** Whether the tableau is rows of single cards that cover each other. */
  get isInRows() {
    return this.game.rows.length > 0;
  }

  get isEmpty() {
    return Object.values(this.piles).every(({ cards }) => !cards.length);
  }

  /** The cards that are still to be placed. */
  get missing() {
    return this.restHaveGone ? [] : this.#unplaced();
  }

  /** The cards that have left a game under way. */
  get gone() {
    return this.restHaveGone ? this.#unplaced() : [];
  }

  /** The place and the index at which the next card goes. */
  get next() {
    const dealt = this.order !== "stay" && this.#dealt().find((spot) => !this.cardAt(spot));
    if (dealt) return dealt;
    const { pile } = this.at;
    const { covers, whole } = this.place(pile);
    if (!(covers || whole) || this.hasRoom(pile)) return this.at;
    // Such a place is filled at one tap, so the mark moves on.
    const later = this.game.places.slice(this.game.places.indexOf(this.place(pile)));
    return this.#end(later.find(({ name }) => this.hasRoom(name))?.name ?? pile);
  }

  /** The card that Take back and Turn over apply to: the one before the next. */
  get chosen() {
    if (this.order === "stay") {
      const spot = { pile: this.at.pile, index: this.at.index - 1 };
      return this.cardAt(spot) ? spot : null;
    }
    const spots = this.#dealt();
    const gap = spots.findIndex((spot) => !this.cardAt(spot));
    return gap < 0 ? spots.at(-1) : (spots[gap - 1] ?? null);
  }

  place(name) {
    return this.game.places.find((place) => place.name === name);
  }

  places(kind) {
    return this.game.places.filter((place) => place.kind === kind);
  }

  cardAt({ pile, index }) {
    return this.piles[pile].cards[index];
  }

  left(code) {
    const used = Object.values(this.piles).flatMap(({ cards }) => cards.filter((c) => c === code));
    return this.game.copies - used.length;
  }

  hasRoom(name) {
    const { room, kind } = this.place(name);
    const most = kind === FOUNDATION ? this.suits[0].length : (room ?? Infinity);
    return this.piles[name].cards.length < most;
  }

  /** Sends the next cards to this spot. Choosing any but the usual one leaves the deal's order. */
  choose(spot) {
    const { pile, index } = this.next;
    if (spot.pile !== pile || spot.index !== index) this.order = "stay";
    this.at = spot;
  }

  /** Returns the place that took the card. It lies face down as dealt, unless `down` says. */
  add(code, { pile, index, down } = this.next) {
    this.#checkUnused(code);
    const place = this.place(pile);
    if (place.whole) return this.#addSuit(code, place);
    if (place.kind === FOUNDATION) return this.#addHome(code, place);
    const name = this.#withRoom(place);
    const target = this.piles[name];
    const depth = Math.min(index, target.cards.length);
    const isDown = down ?? (depth === target.cards.length && depth < place.down);
    const mayBeDown = place.kind === TABLEAU && depth === target.down;
    if (depth < target.down || (isDown && mayBeDown)) target.down += 1;
    target.cards.splice(depth, 0, code);
    this.at = { pile: name, index: depth + 1 };
    this.#turnTheCovered();
    return name;
  }

  /** Returns the card. A finished suit comes back whole. */
  take({ pile, index }) {
    const source = this.piles[pile];
    if (this.place(pile).whole) {
      this.at = { pile, index: 0 };
      return source.cards.splice(0).at(-1);
    }
    // A card put in its place lies the same way up.
    this.at = { pile, index, down: index < source.down };
    if (this.at.down) source.down -= 1;
    const [code] = source.cards.splice(index, 1);
    this.#turnTheCovered();
    return code;
  }

  /** Two cards change places. */
  swap(one, other) {
    const [first, second] = [one, other].map(({ pile }) => this.piles[pile].cards);
    [first[one.index], second[other.index]] = [second[other.index], first[one.index]];
  }

  move(from, to) {
    const isAbove = from.pile === to.pile && from.index < to.index;
    const code = this.take(from);
    this.order = "stay";
    return this.add(code, { pile: to.pile, index: to.index - isAbove, down: this.at.down });
  }

  /** Face-down cards are always the lowest, so others turn with it. Returns whether it is down. */
  turn({ pile, index }) {
    const target = this.piles[pile];
    target.down = index < target.down ? index : index + 1;
    return index < target.down;
  }

  /** Where the one missing card must go, if the board is a deal but for that card. */
  get lastSpot() {
    const gaps = this.#dealt().filter((spot) => !this.cardAt(spot));
    return gaps.length === 1 && this.missing.length === 1 ? gaps[0] : null;
  }

  /** One cell is as good as another, and so is one foundation for a whole suit. */
  #withRoom(place) {
    const alike = place.kind === TABLEAU ? [] : this.places(place.kind);
    const found = [place, ...alike].find(({ name }) => this.hasRoom(name));
    if (!found) throw new Refusal("full", { pile: place.name });
    return found.name;
  }

  /** In rows, a card that is dealt face down stays so for just as long as it is covered. */
  #turnTheCovered() {
    const isFull = (name) => this.piles[name].cards.length > 0;
    for (const { name, down, covers } of this.game.places) {
      if (covers) this.piles[name].down = isFull(name) && covers.some(isFull) ? down : 0;
    }
  }

  /** Any card stands for its whole suit. */
  #addSuit(code, wanted) {
    const suit = this.suits.find((codes) => codes.includes(code));
    return this.#fillHome(this.#withRoom(wanted), suit);
  }

  /** A foundation is known by its top card, so the lower cards of the suit go with it. */
  #addHome(code, wanted) {
    const suit = this.suits.findIndex((codes) => codes.includes(code));
    const height = this.suits[suit].indexOf(code) + 1;
    const size = ({ name }) => this.piles[name].cards.length;
    const homes = this.places(FOUNDATION).filter(
      (each) => each.suit === suit && size(each) < height,
    );
    const { name } = homes.includes(wanted) ? wanted : homes.sort((a, b) => size(a) - size(b))[0];
    return this.#fillHome(name, this.suits[suit].slice(size({ name }), height));
  }

  #fillHome(name, added) {
    for (const each of added) this.#checkUnused(each);
    this.piles[name].cards.push(...added);
    this.at = this.#end(name);
    return name;
  }

  #unplaced() {
    return this.codes.flatMap((code) => Array(this.left(code)).fill(code));
  }

  #checkUnused(card) {
    if (!this.codes.includes(card)) throw new Refusal("notInGame", { card });
    if (this.left(card) > 0) return;
    if (this.game.copies > 1) throw new Refusal("noneLeft", { card });
    const pile = Object.keys(this.piles).find((name) => this.piles[name].cards.includes(card));
    throw new Refusal("already", { card, pile });
  }

  #end(pile) {
    return { pile, index: this.piles[pile].cards.length };
  }

  #isPartOfADeal() {
    return this.game.places.every(({ name, dealt }) => this.piles[name].cards.length <= dealt);
  }

  /** Every spot that a deal fills, in the order chosen. */
  #dealt() {
    const spots = ({ name, dealt }) =>
      Array.from({ length: dealt }, (_, index) => ({ pile: name, index }));
    const tableau = this.places(TABLEAU).flatMap(spots);
    if (this.order === "rows") tableau.sort((a, b) => a.index - b.index);
    return [
      ...tableau,
      ...[CELL, WASTE, STOCK].flatMap((kind) => this.places(kind)).flatMap(spots),
    ];
  }
}
