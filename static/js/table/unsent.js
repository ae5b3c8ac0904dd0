// Keeps the waiting actions on the device, so that a reload or a closed tab loses none.
// The next page that opens the game takes them over, even from a window that is still open.

import { board, state, table } from "./page.js";
import { namesStarting, read, remove, windowName, write } from "./storage.js";

const OF_GAME = `unsent ${table.dataset.url} `;
const OURS = OF_GAME + windowName;
let stored = false;

export const areKept = () => stored;

/** Whether another page has taken over what this one had waiting. */
export function wereTaken() {
  return stored && !read(OURS);
}

export function keep(waiting) {
  const actions = waiting.map((action) => ({
    ...action,
    card: action.card && describe(action.card),
    piles: undefined,
  }));
  stored = actions.length > 0 && write(OURS, { version: state.dataset.version, actions });
  if (!stored) remove(OURS);
}

/** The actions that other pages left. The first of each batch names the version that it saw. */
export function takeOver() {
  return namesStarting(OF_GAME).flatMap((name) => {
    const { version, actions } = read(name) ?? { actions: [] };
    remove(name);
    const first = actions.find(({ aside }) => !aside);
    if (first) first.version ??= version;
    return actions.map((action) => ({
      ...action,
      card: action.card && find(action.card),
      delayed: true,
    }));
  });
}

/** Where the cards of one rank and suit lie. Two decks have two of each. */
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
  const where = (isIt) => places.find((each) => (each.card === card) === isIt)?.place;
  return { code, place: where(true), other: where(false) };
}

/** The action that was on its way may have arrived, and moved the card. */
function find({ code, place, other }) {
  const places = placesOf(code);
  const found =
    places.find((each) => each.place === place) ?? places.find((each) => each.place !== other);
  return found?.card ?? null;
}
