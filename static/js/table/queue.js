// Sends the player's actions to the server one at a time, in the order in which they were made.
//
// An action is plain data, so that unsent.js can store it. It has a `url` and may have:
//   name, label   what the script calls it, and what the player is told that it is
//   values        the fields to post
//   flag          a flag that the table must have at its turn, such as "undo"
//   aside         true if it has nothing to do with the board, as when a setting is saved
//   pauses        true for Pause and Resume, which make no new version of the game
//   showsNothing  true if the board looks the same until the answer comes
//   vain          true if the targets already show that it will be refused
// A "move" also has its `card`, the `size` of the run, the `target` unless it was `clicked`, the
// pile where it is `expected` to land, and whether the card `wasHome`. The queue adds:
//   key           a unique name, by which the server knows an action that it has already played
//   reverses      for Undo and Redo, the key of the waiting action that it takes back
//   delayed       true if it has waited for a connection
//   lies          where its card is, so that another page can find the card
//   version, fields  what it was first sent with
//
// A batch is the actions that were made one after another on the same page. The queue holds
// several if it has taken over from other pages, and each begins with an action that has a version.

import { clockFields } from "./clock.js";
import { currentTrouble, noteAnswer, noteWaiting } from "./connection.js";
import { reportDropped } from "./dropped.js";
import { isPlay, meaningOf, reversedBy } from "./guesses.js";
import { ask, emit, nextEvent, phrase, state, table, tell, urlOf } from "./page.js";
import { showPause } from "./pause.js";
import { backOff, postToTable } from "./request.js";
import { draw, settle } from "./settle.js";
import { windowName } from "./storage.js";
import { areKept, keep, onRemoved, takeOver, wereTaken } from "./unsent.js";

const RETRY_MS = [300, 700, 1500, 3000];

let waiting = [];
let drained = null;
let count = 0;
/** Changes when another page takes our actions, so that the server goes on remembering their keys. */
let series = 0;

const isBesideTheBoard = ({ aside, pauses }) => aside || pauses;

export const isBusy = () => waiting.length > 0;
export const isUndecided = (card) =>
  waiting.some((action) => action.card === card && action.showsNothing);

/** Waits until every action has its answer. If they cannot be sent, resolves to the trouble. */
export async function whenSent() {
  while (drained && !currentTrouble()) await Promise.race([drained, nextEvent("trouble")]);
  return isBusy() ? currentTrouble() : "";
}

export function enqueue(action) {
  giveWay();
  count += 1;
  action.key = `${windowName}${series}-${count}`;
  action.delayed = Boolean(currentTrouble());
  if (["undo", "redo"].includes(action.name)) {
    action.reverses = reversedBy(action.name, waiting)?.key;
  }
  waiting.push(action);
  start();
  if (action.aside) return;
  emit("acted", { action });
  draw(waiting);
  if (action.delayed) sayIfUnseen(action);
}

/** With no connection, an action that changes nothing on screen would seem to be ignored. */
function sayIfUnseen(action) {
  const isShown = action.expected || action.reverses || action.name === "turn";
  if (isPlay(action) && !isShown) tell(phrase("later"));
}

/** Carries on with what an earlier page of this game left unsent. */
export function resumeUnsent() {
  waiting = takeOver();
  if (!isBusy()) return;
  start();
  draw(waiting);
  emit("resumed", { actions: waiting });
}

function start() {
  noteChange();
  drained ??= drain();
}

function noteChange() {
  keep(waiting);
  table.toggleAttribute("data-busy", isBusy());
  noteWaiting(waiting.filter(isPlay).length);
  showPause(waiting.findLast(({ pauses }) => pauses)?.name);
}

/** Lets go of the waiting actions if another page is sending them now. */
function giveWay() {
  if (!wereTaken(waiting)) return;
  series += 1;
  waiting = [];
  noteChange();
  draw(waiting);
  emit("overtaken");
}

async function drain() {
  // The caller draws the new action first, and only then is it sent.
  await null;
  while (isBusy()) {
    await take(waiting[0]);
    noteChange();
  }
  drained = null;
  emit("idle");
}

/** Sends the action at the front of the queue, and deals with the answer. */
async function take(action) {
  if (!action.fields) {
    const { fields, reason } = meaningOf(action);
    action.version ??= state.dataset.version;
    // If it was made on another board than this one, only the server can judge it.
    if (!fields && action.version === state.dataset.version) {
      drop(waiting.shift(), reason);
      return draw(waiting);
    }
    action.fields = fields ?? {};
    keep(waiting);
  }
  const { url, fields, version, key } = action;
  const answer = await insist(action, url, { ...fields, version, key });
  if (!answer) return;
  if (answer.state?.dataset.refused === "consent_needed" && (await ask("consent"))) {
    action.fields.agreed = "yes";
    return;
  }
  const progress = await findPlayed(action, answer);
  if (waiting[0] === action) conclude(waiting.shift(), answer, progress);
}

/** Posts until the server judges the request. Resolves to null if another page takes `action`. */
async function insist(action, url, fields, isJudged = ({ trouble }) => !trouble) {
  for (let tries = 0; waiting[0] === action; tries += 1) {
    const answer = await postToTable(url, { ...fields, ...clockFields() });
    noteAnswer(answer);
    giveWay();
    if (waiting[0] !== action) break;
    if (isJudged(answer)) return answer;
    for (const each of waiting.filter(({ delayed }) => !delayed)) {
      each.delayed = true;
      sayIfUnseen(each);
    }
    keep(waiting);
    await backOff(RETRY_MS, tries);
    giveWay();
  }
  return null;
}

/**
 * A game may be further on than an action explains because another window holds the same batch and
 * is ahead of us. So before anything is called unplayed, the server is asked about each later key.
 * Resolves to the actions that were `played`, the `latest` table, and whether the game has
 * `movedOn` in some other way too.
 */
async function findPlayed(action, first) {
  const played = first.ok && !action.pauses ? [action] : [];
  let latest = first.state;
  const hasMovedOn = () => latest?.dataset.version - action.version > played.length;
  for (let index = 1; hasMovedOn() && index < endOfBatch(1); index += 1) {
    const later = waiting[index];
    if (isBesideTheBoard(later)) continue;
    // A move that names no card plays nothing, and is a success only if its key has been played.
    const question = { version: action.version, key: later.key };
    const answer = await insist(action, urlOf("move"), question, (each) => each.state);
    if (!answer) break;
    if (answer.ok) played.push(later);
    latest = answer.state;
  }
  return { played, latest, movedOn: hasMovedOn() };
}

function conclude(action, { ok, state: first, text }, { played, latest, movedOn }) {
  const { refused } = first?.dataset ?? {};
  const message = first?.dataset.message ?? (ok ? "" : text || phrase("failed"));
  const wasBehind = played.some((each) => each !== action);
  if (wasBehind) skipJudged(action, played);
  const isRefused = !ok && !wasBehind;
  // A passing message is enough only for a player who is watching the card go back.
  const needsNotice = action.delayed || document.hidden;
  if (movedOn) {
    dropOutdated(isRefused && (needsNotice || isBusy()) ? action : null);
  } else if (["won", "ended"].includes(latest?.dataset.status)) {
    waiting = waiting.filter((each) => each.aside || each.version);
  } else if (isRefused && !action.aside) {
    const wasNeverShown = action.showsNothing && refused === "illegal_move";
    drop(action, needsNotice && !wasNeverShown && message);
  }
  // A paused board has no cards, and the actions after its Resume need them.
  const resumesNext = action.name === "pause" && waiting.some(({ name }) => name === "resume");
  if (latest && (wasBehind || !resumesNext)) settle(latest, { waiting, answered: action });
  else draw(waiting);
  // What a success has to say is out of date if the player has played on.
  if (message && refused !== "consent_needed" && !(ok && isBusy())) tell(message);
}

/** Skips to just after the last action that another window played. It reported any refusals. */
function skipJudged(action, played) {
  for (const each of [action, ...removeFirst(waiting.indexOf(played.at(-1)) + 1)]) {
    if (!played.includes(each)) drop(each);
  }
}

/** Gives up an action, and any Undo that was meant for it. With a reason, the notice names it. */
function drop(action, reason) {
  if (reason) reportDropped([action], reason);
  const reverser = waiting.find(({ reverses }) => reverses === action.key);
  if (!reverser) return;
  waiting = waiting.filter((each) => each !== reverser);
  drop(reverser);
}

/** The game was played on elsewhere, so the rest of the batch was made on a board that is gone. */
function dropOutdated(refused) {
  const lost = [refused, ...removeFirst(endOfBatch(0))].filter((each) => each && isPlay(each));
  reportDropped(lost, phrase("movedOn"));
}

/** The index at which the next batch begins, looking from this index on. */
function endOfBatch(from) {
  const end = waiting.findIndex(({ version }, index) => index >= from && version);
  return end < 0 ? waiting.length : end;
}

/** Returns the first actions, and takes out of the queue those that depend on the board. */
function removeFirst(howMany) {
  const first = waiting.splice(0, howMany);
  waiting.unshift(...first.filter(isBesideTheBoard));
  return first;
}

// The other page may have read only some of our actions. Then we store them all again.
onRemoved(() => {
  giveWay();
  keep(waiting);
});

addEventListener("beforeunload", (event) => {
  if (isBusy() && !areKept()) event.preventDefault();
});
