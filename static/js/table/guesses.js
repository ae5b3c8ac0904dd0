// What the waiting actions are expected to do, and what each means when its turn comes.
// queue.js describes an action.

import { carry, copyPiles, locate, stepsOf, stockSteps } from "../board/piles.js";
import { board, hasFlag, phrase, state } from "./page.js";

export const isHome = (name) => name.startsWith("f");
/** Whether the player would miss this action on the board. */
export const isPlay = ({ aside, pauses, vain }) => !(aside || pauses || vain);

/** The settled board as these actions should leave it. */
export function expectedPiles(waiting) {
  let piles = copyPiles(board.settled);
  const before = new Map();
  let refills = Number(board.pile("s")?.dataset.refills ?? Infinity);
  for (const action of waiting) {
    before.set(action.key, copyPiles(piles));
    // Made for an earlier board, this one has either been played already or will be refused.
    if (action.version && action.version !== state.dataset.version) continue;
    if (action.reverses) {
      // Kept on the action, for the moment between the other's answer and its own.
      action.piles = before.get(action.reverses) ?? action.piles;
      if (action.piles) piles = copyPiles(action.piles);
    } else if (action.name !== "turn" || piles.get("s").length || refills-- > 0) {
      for (const step of guess(action, piles)) carry(piles, step);
    }
  }
  return piles;
}

/** The waiting action that an Undo or a Redo would reverse, if it is still waiting. */
export function reversedBy(name, waiting) {
  const [done, undone] = [[], []];
  for (const action of waiting) {
    if (!isPlay(action)) continue;
    if (action.name === "undo") {
      done.pop();
      undone.push(action);
    } else {
      done.push(action);
      undone.splice(action.name === "redo" ? -1 : 0);
    }
  }
  const last = (name === "undo" ? done : undone).at(-1);
  // Until a click that showed nothing is answered, nobody knows what there is to take back.
  return last?.showsNothing ? undefined : last;
}

/**
 * Works out the `fields` to send for an action whose turn has come. If it can no longer be played
 * there are none, and there is a `reason` if the player needs to be told.
 */
export function meaningOf(action) {
  if (action.flag && !hasFlag(action.flag)) {
    return { reason: action.delayed && phrase("nothingToReverse") };
  }
  if (action.name !== "move") return { fields: action.values ?? {} };
  const { card, target, expected, size, wasHome, delayed } = action;
  const place = card?.dataset.card ? locate(board.settled, card) : placeWhilePaused(action);
  if (!place) return { reason: phrase("notThere") };
  if (isHome(place.source) && !wasHome) {
    // The card has gone home by itself. That needs a word only if it was dragged elsewhere.
    return { reason: target && !isHome(target) && phrase("goneHome") };
  }
  if (place.size > size) return { reason: phrase("covered") };
  const aim = target ? { target } : delayed && expected && { shown: expected };
  return { fields: { ...place, card: action.lies.code, ...aim } };
}

/** Paused on another device, the board has no cards. The server checks that this one is there. */
function placeWhilePaused({ lies, size }) {
  return (
    state.dataset.notice === "paused" && lies.place && { source: lies.place.split(" ")[0], size }
  );
}

function guess({ name, card, expected, size, wasHome }, piles) {
  if (name === "turn") return stockSteps(piles, board.pile("s"));
  // An earlier action may have covered the card, or sent it home.
  const place = expected && locate(piles, card);
  const isFree = place && place.size <= size && (wasHome || !isHome(place.source));
  return isFree ? stepsOf(piles, { ...place, target: expected }, board.root) : [];
}
