// Keeps the waiting actions on the device, so that a reload or a closed tab loses none.
// The next page that opens the game takes them over, even from a window that is still open.
// Windows see each other's storage late, so two may hold the same actions. queue.js allows for that.

import { locate } from "../board/piles.js";
import { isPlay } from "./guesses.js";
import { board, state, table } from "./page.js";
import { namesStarting, read, remove, windowName, write } from "./storage.js";

/** An unsent setting is forgotten after this long, because it could undo a newer choice. */
const SETTINGS_KEPT_MS = 3_600_000;
/** A younger batch of another game is most likely still being sent, and is not pointed to. */
const ON_ITS_WAY_MS = 10_000;
/** Lists the batches that were lately taken from their windows, each with its last key. */
const TAKEN = "taken";
const MOST_TAKEN = 8;

const gameName = table.querySelector("h1").textContent;
const PREFIX = "unsent ";
const OF_GAME = `${PREFIX}${table.dataset.url} `;
const OURS = OF_GAME + windowName;
let stored = false;

export const areKept = () => stored;

/** Whether another page has taken all these actions, and not just an earlier copy of some. */
export function wereTaken(waiting) {
  return waiting.length > 0 && (read(TAKEN) ?? []).includes(`${OURS} ${waiting.at(-1).key}`);
}

/** Calls the listener when another window removes this one's stored batch. */
export function onRemoved(listener) {
  addEventListener("storage", ({ key, newValue }) => key === OURS && !newValue && listener());
}

/** Removes a stored batch and returns it. Its own window, if still open, stops sending it. */
export function takeBatch(name) {
  const batch = read(name) ?? { actions: [] };
  const taken = [...(read(TAKEN) ?? []), `${name} ${batch.actions.at(-1)?.key}`];
  write(TAKEN, taken.slice(-MOST_TAKEN));
  remove(name);
  return batch;
}

export function keep(waiting) {
  waiting.forEach(trackCard);
  const actions = waiting.map((action) => ({ ...action, card: undefined, piles: undefined }));
  const batch = { version: state.dataset.version, game: gameName, at: Date.now(), actions };
  stored = actions.length > 0 && write(OURS, batch);
  if (!stored) remove(OURS);
}

/** The actions that other pages left. The first of each batch has the version it was made on. */
export function takeOver() {
  return namesStarting(OF_GAME).flatMap((name) => {
    const { version, at, actions } = takeBatch(name);
    const first = actions.find(({ aside }) => !aside);
    if (first) first.version ??= version;
    const isRecent = Date.now() - at < SETTINGS_KEPT_MS;
    return actions
      .filter(({ aside }) => isRecent || !aside)
      .map((action) => ({ ...action, delayed: true }));
  });
}

/** The moves that are left over in this device's other games: one entry for each batch. */
export function leftElsewhere() {
  return namesStarting(PREFIX).flatMap((name) => {
    const { game, at, actions } = read(name) ?? { actions: [] };
    const moves = actions.filter(isPlay);
    const isLeft = moves.some(({ delayed }) => delayed) || Date.now() - at > ON_ITS_WAY_MS;
    if (name.startsWith(OF_GAME) || !moves.length || !isLeft) return [];
    return [{ name, game, url: name.split(" ")[1], count: moves.length }];
  });
}

/** A reload or a pause replaces the cards' elements, so an action also notes where its card lies. */
function trackCard(action) {
  if (action.card && locate(board.settled, action.card)) action.lies = describe(action.card);
  else if (action.lies) action.card = find(action.lies);
}

/** Where the cards of one rank and suit lie. A game may have up to eight of each. */
function placesOf(code) {
  return [...board.settled].flatMap(([pile, cards]) =>
    cards
      .map((card, depth) => ({ card, place: `${pile} ${depth}` }))
      .filter(({ card }) => card.dataset.card === code),
  );
}

function describe(card) {
  const code = card.dataset.card;
  const places = placesOf(code);
  const where = (isIt) =>
    places.filter((each) => (each.card === card) === isIt).map(({ place }) => place);
  return { code, place: where(true)[0], other: where(false) };
}

/** Finds a card again. If it has moved since, it is the only one that is not in a twin's place. */
function find({ code, place, other }) {
  const places = placesOf(code);
  // A batch that an older page stored names one place, not a list.
  const moved = places.filter((each) => ![other].flat().includes(each.place));
  const found = places.find((each) => each.place === place) ?? (moved.length === 1 && moved[0]);
  return found ? found.card : null;
}
