// The board editor: taps, drags and keys become changes to a draft, and are said aloud.

import { fill } from "../shared/text.js";
import { Draft, Refusal, TABLEAU } from "./draft.js";
import { allowDragging } from "./dragging.js";
import { Drawing } from "./drawing.js";
import { allowArrows, cardTyper, setTabStop } from "./keys.js";
import { textOf } from "./writing.js";

const part = (name) => document.getElementById(`editor-${name}`);

function spotOf(button) {
  return {
    pile: button.closest("[data-place]").dataset.place,
    index: Number(button.dataset.index),
  };
}

export class Editor {
  draft;
  #root = document.getElementById("editor");
  #words = this.#root.dataset;
  #setup = JSON.parse(part("setup").textContent);
  #drawing = new Drawing(this.#words, this.#setup.suits);
  #board = part("board");
  #palette = part("palette");
  #page;
  #isLocked = false;
  /** Where the last card has just put itself, if it may as well belong elsewhere. */
  #provisional = null;

  /** `page` is told of each change, and does what concerns the whole form. */
  constructor(page) {
    this.#page = page;
    allowArrows(this.#palette, ".palette-row", () => false);
    const lines = ".layout-row, :not(.layout-row) > .place";
    allowArrows(this.#board, lines, (line) => !line.closest(".strip, .layout-row"));
    allowDragging(this.#root, {
      mayDrag: (source) => !this.#isLocked && source.getAttribute("aria-disabled") !== "true",
      drop: (...what) => this.#drop(...what),
    });
    this.#root.addEventListener("click", ({ target }) => this.#press(target.closest("button")));
    part("gone").addEventListener("change", ({ target }) => {
      this.#change(() => this.#set({ restHaveGone: target.checked }));
    });
    const type = cardTyper(this.#setup.suits.flatMap(({ cards }) => cards.map(({ code }) => code)));
    this.#root.addEventListener("keydown", (event) => this.#key(event, type));
    this.#root.hidden = false;
  }

  /** Shows a game's board as a `Draft.state` gives it, or an empty one. */
  show(slug, state) {
    const game = this.#setup.games[slug];
    if (game !== this.draft?.game) {
      this.#palette.replaceChildren(...this.#drawing.palette(game));
      setTabStop(this.#palette, this.#palette.querySelector("button"));
    }
    this.draft = new Draft(game, this.#setup.suits, state);
    this.#isLocked = false;
    this.#provisional = null;
    part("problem").hidden = true;
    this.#draw();
    this.#say();
  }

  get text() {
    return textOf(this.draft);
  }

  /** While the text is unread the board is not its picture, and a tap would overwrite the text. */
  lock(problem = "", { mayRetry = false } = {}) {
    this.#isLocked = true;
    part("problem").hidden = !problem;
    part("problem").firstElementChild.textContent = problem;
    this.#action("retry").hidden = !mayRetry;
    part("status").textContent = problem ? "" : this.#words.reading;
    this.#draw();
  }

  #action(name) {
    return this.#root.querySelector(`[data-action="${name}"]`);
  }

  #press(button) {
    if (!button) return;
    const { action, order, pass, code } = button.dataset;
    if (action) this.#act(action);
    else if (order) this.#change(() => this.#follow(order));
    else if (pass) this.#change(() => this.#set({ pass: Number(pass) }));
    else if (this.#palette.contains(button)) this.#change(() => this.#add(code));
    else this.#change((provisional) => this.#choose(spotOf(button), code, provisional));
  }

  #key(event, type) {
    const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
    const held = ctrlKey || metaKey;
    const actions = held ? { z: "undo" } : { backspace: "take", delete: "take", f: "turn" };
    const action = actions[key.toLowerCase()];
    if (altKey || (held && (shiftKey || !action))) return;
    const { game, codes } = this.draft;
    const code = action ? null : type(key, game.suits.length === 1 ? codes[0][1] : "");
    if (!action && !code) return;
    event.preventDefault();
    if (code) this.#change(() => this.#add(code));
    else this.#act(action, event.target.matches(".spot[data-code]") && spotOf(event.target));
  }

  /** A key acts on the card that has the focus, and a button on the chosen card. */
  #act(action, focused) {
    const { draft } = this;
    const spot = focused || draft.chosen;
    if (action === "take" && spot) {
      this.#change(() => this.#take(spot));
    } else if (action === "turn" && this.#mayTurn(spot)) {
      const card = draft.cardAt(spot);
      this.#change(() => [[draft.turn(spot) ? "turnedDown" : "turnedUp", { card }]]);
    } else if (this.#page[action]?.() && !this.#isLocked) {
      this.#say([[action === "undo" ? "undone" : "cleared", {}]]);
    }
  }

  #follow(order) {
    const { next } = this.draft;
    return this.#set({ order, at: next });
  }

  #set(fields) {
    Object.assign(this.draft, fields);
    return [];
  }

  #mayTurn(spot) {
    const { game, isInRows } = this.draft;
    return Boolean(spot) && game.hides && !isInRows && this.draft.place(spot.pile).kind === TABLEAU;
  }

  #take(spot) {
    const card = this.draft.take(spot);
    return [[this.draft.place(spot.pile).whole ? "suitTaken" : "taken", { card }]];
  }

  #placed(card, pile) {
    return [this.draft.place(pile).whole ? "suitPlaced" : "placed", { card, pile }];
  }

  #move(card, from, to) {
    const { draft } = this;
    const [other] = draft.place(to.pile).covers ? draft.piles[to.pile].cards : [];
    if (!other) return [this.#placed(card, draft.move(from, to))];
    draft.swap(from, { pile: to.pile, index: 0 });
    return [this.#placed(card, to.pile), this.#placed(other, from.pile)];
  }

  #add(card, spot) {
    const said = [this.#placed(card, this.draft.add(card, spot))];
    if (this.draft.missing.length !== 1) return said;
    if (this.draft.lastSpot) return [...said, this.#addLast(this.draft.lastSpot)];
    try {
      return [...said, ...this.#offerLast(this.draft.next)];
    } catch (error) {
      // The marked place cannot take the last card, which then waits for a tap on a +.
      if (error instanceof Refusal) return said;
      throw error;
    }
  }

  /** In a game under way no place is sure to be the last card's, so one tap can move it. */
  #offerLast(spot) {
    const said = [this.#addLast(spot), ["movable", {}]];
    this.#provisional = { ...this.draft.at, index: this.draft.at.index - 1 };
    return said;
  }

  #addLast(spot) {
    const [card] = this.draft.missing;
    return ["filled", { card, pile: this.draft.add(card, spot) }];
  }

  #choose({ pile, index }, code, provisional) {
    if (provisional && !code) this.draft.take(provisional);
    const spot = { pile, index: code ? index + 1 : this.draft.piles[pile].cards.length };
    this.draft.choose(spot);
    return !code && this.draft.missing.length === 1 ? [this.#addLast(spot)] : [];
  }

  #drop(source, over) {
    const [{ draft }, card] = [this, source.dataset.code];
    const from = this.#board.contains(source) ? spotOf(source) : null;
    const place = over.closest("[data-place]");
    // A key or a late answer from the server may have changed the board during the drag.
    if (!card) return;
    if (source.contains(over)) {
      // An unsteady tap.
      this.#press(source);
    } else if (place) {
      const pile = place.dataset.place;
      const onto = over.closest(".spot[data-code]");
      const index = onto ? spotOf(onto).index + 1 : draft.piles[pile].cards.length;
      this.#change(() => {
        if (from) return this.#move(card, from, { pile, index });
        draft.choose({ pile, index });
        return this.#add(card, { pile, index });
      });
    } else if (from && over.closest(".dock")) {
      this.#change(() => this.#take(from));
    }
  }

  /** `edit` changes the draft and returns what to say. If it is refused, nothing is changed. */
  #change(edit) {
    if (this.#isLocked) return;
    const { state, game } = this.draft;
    const { text } = this;
    const provisional = this.#provisional;
    this.#provisional = null;
    let said;
    try {
      said = edit(provisional);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.draft = new Draft(game, this.#setup.suits, state);
      this.#provisional = provisional;
      said = [[error.reason, error.parts]];
    }
    this.#page.edited(state, this.text !== text);
    this.#draw();
    this.#say(said);
    if (this.text !== text) this.#revealNext();
  }

  #say(said = []) {
    const { draft } = this;
    const sentence = ([name, { card, pile, count }]) =>
      fill(this.#words[name], {
        count,
        card: card && this.#drawing.nameOf(card),
        pile: pile && draft.place(pile).label,
      });
    const count = draft.missing.length || draft.gone.length;
    const progress = draft.restHaveGone ? "nextOrGone" : "next";
    const next = count ? [progress, { pile: draft.next.pile, count }] : ["complete", {}];
    const isSaid = said.some(([name]) => name === "filled");
    part("status").textContent = (isSaid ? said : [...said, next]).map(sentence).join(" ");
  }

  #draw() {
    const { draft } = this;
    const { missing, gone, chosen } = draft;
    const focused = this.#board.contains(document.activeElement) && spotOf(document.activeElement);
    this.#board.dataset.columns = draft.game.columns;
    this.#board.classList.toggle("deals-rows", draft.game.dealsRows);
    // Room for the whole deal from the start, or the palette would move under the finger.
    const rows = Math.max(...draft.places(TABLEAU).map(({ dealt }) => dealt));
    this.#board.style.setProperty("--rows", rows);
    this.#drawing.showBoard(this.#board, draft);
    const stop = this.#buttonAt(focused || draft.next);
    setTabStop(this.#board, stop);
    if (focused) stop.focus({ preventScroll: true });
    this.#drawing.showUse(this.#palette, draft);
    this.#root.classList.toggle("locked", this.#isLocked);
    this.#root.classList.toggle("whole", !missing.length && !gone.length);
    for (const grid of [this.#board, this.#palette]) {
      grid.setAttribute("aria-disabled", this.#isLocked);
    }
    for (const button of this.#root.querySelectorAll("[data-order]")) {
      button.setAttribute("aria-pressed", button.dataset.order === draft.order);
    }
    for (const button of this.#root.querySelectorAll("[data-pass]")) {
      button.setAttribute("aria-pressed", Number(button.dataset.pass) === draft.pass);
    }
    Object.assign(part("gone"), { checked: draft.restHaveGone, disabled: this.#isLocked });
    const enabled = {
      undo: this.#page.mayUndo(),
      take: chosen && !this.#isLocked,
      turn: this.#mayTurn(chosen) && !this.#isLocked,
    };
    for (const [name, may] of Object.entries(enabled)) {
      this.#action(name).setAttribute("aria-disabled", !may);
    }
    this.#action("solve").hidden = this.#isLocked || draft.isEmpty || missing.length > 0;
    const absent = [...missing, ...gone];
    const title = fill(this.#words[gone.length ? "gone" : "missing"], { count: absent.length });
    part("missing").textContent = `${title} ${this.#drawing.list(absent)}`;
    part("missing").hidden = this.#isLocked || draft.isEmpty || !absent.length;
  }

  #buttonAt({ pile, index }) {
    const place = this.#board.querySelector(`[data-place="${pile}"]`);
    return (
      place?.querySelector(`[data-index="${index}"]`) ??
      place?.lastElementChild ??
      this.#board.querySelector("button")
    );
  }

  /** Scrolls the next place into view, but only as far as leaves the palette under the finger. */
  #revealNext() {
    const spot = this.#buttonAt(this.draft.next).getBoundingClientRect();
    const dock = this.#root.querySelector(".dock").getBoundingClientRect();
    const isBeside = spot.right <= dock.left;
    const hidden = spot.bottom + 8 - (isBeside ? innerHeight : dock.top);
    if (hidden > 0 && (isBeside || dock.bottom >= innerHeight - 1)) scrollBy(0, hidden);
    else if (spot.top < 0) scrollBy(0, spot.top - 8);
  }
}
