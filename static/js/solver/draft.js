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
  constructor(game, suits, { piles, order = "rows", at = null } = {}) {
    Object.assign(this, { game, order, at });
    this.suits = suits.map((suit) => suit.cards.map((card) => card.code));
    this.piles = Object.fromEntries(
      game.places.map(({ name }) => {
        const { cards = [], down = 0 } = piles?.[name] ?? {};
        return [name, { cards: [...cards], down }];
      }),
    );
    if (!at && !this.#isPartOfADeal()) this.order = "stay";
    this.at ??= this.#end(game.places[0].name);
  }

  /** A copy of everything that a new Draft needs. */
  get state() {
    return structuredClone({ piles: this.piles, order: this.order, at: this.at });
  }

  get isEmpty() {
    return Object.values(this.piles).every(({ cards }) => !cards.length);
  }

  get missing() {
    return this.suits.flat().flatMap((code) => Array(this.left(code)).fill(code));
  }

  /** The place and the index at which the next card goes. */
  get next() {
    return (this.order !== "stay" && this.#dealt().find((spot) => !this.cardAt(spot))) || this.at;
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
    return this.game.decks - used.length;
  }

  hasRoom(name) {
    const { room, suit } = this.place(name);
    return this.piles[name].cards.length < (room ?? this.suits[suit]?.length ?? Infinity);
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
    if (place.kind === FOUNDATION) return this.#addHome(code, place);
    const name = [place, ...this.places(place.kind)].find((each) => this.hasRoom(each.name))?.name;
    if (!name) throw new Refusal("full", { pile });
    const target = this.piles[name];
    const depth = Math.min(index, target.cards.length);
    const isDown = down ?? (depth === target.cards.length && depth < place.down);
    const mayBeDown = place.kind === TABLEAU && depth === target.down;
    if (depth < target.down || (isDown && mayBeDown)) target.down += 1;
    target.cards.splice(depth, 0, code);
    this.at = { pile: name, index: depth + 1 };
    return name;
  }

  /** Returns the card. */
  take({ pile, index }) {
    const source = this.piles[pile];
    // A card put in its place lies the same way up.
    this.at = { pile, index, down: index < source.down };
    if (this.at.down) source.down -= 1;
    return source.cards.splice(index, 1)[0];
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

  /** The board in the notation that the server reads. */
  get text() {
    if (this.isEmpty) return "";
    const cards = ({ name }) => this.piles[name].cards;
    const top = (place) => `${this.suits[place.suit][0][1]}-${cards(place).at(-1)?.[0] ?? 0}`;
    const marked = (place) =>
      cards(place).map((code, depth) => (depth < this.piles[place.name].down ? `<${code}>` : code));
    const cells = this.places(CELL).map((place) => cards(place)[0] ?? "-");
    const lines = [
      ["Foundations:", ...this.places(FOUNDATION).map(top)],
      ...(cells.length ? [["Freecells:", ...cells]] : []),
      ...this.places(TABLEAU).map((place) => [":", ...marked(place)]),
      ...this.places(STOCK).map((place) => ["Talon:", ...cards(place)]),
      ...this.places(WASTE).map((place) => ["Waste:", ...cards(place)]),
    ];
    return lines.map((words) => `${words.join(" ")}\n`).join("");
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
    const { cards } = this.piles[name];
    const added = this.suits[suit].slice(cards.length, height);
    for (const each of added) this.#checkUnused(each);
    cards.push(...added);
    this.at = this.#end(name);
    return name;
  }

  #checkUnused(card) {
    if (this.left(card) > 0) return;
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
    return [...tableau, ...this.game.places.filter(({ kind }) => kind !== TABLEAU).flatMap(spots)];
  }
}
