// The one queue. Actions go to the server one at a time, in the order that the player made them.
//
// An action is plain data, so that unsent.js can keep it. It has a `url` and may have:
//   name, label   what it is, to the script and to the player
//   values        its fields
//   flag          a flag of the table without which it is pointless when its turn comes
//   aside         whether it has nothing to do with the board, as when a setting is saved
//   pauses        whether it is Pause or Resume, which make no new version
//   showsNothing  whether it leaves the board looking as it was, until the answer
//   vain          whether the server's targets already say that it will be refused
// A "move" has its `card`, the `size` of the run, the `target` unless it was `clicked`, the pile
// where it is `expected`, and whether the card `wasHome`. The queue adds:
//   key           by which the server knows a repeat
//   reverses      for Undo and Redo, the key of the waiting action that it takes back
//   delayed       whether it has waited for a connection
//   lies          where its card is, for unsent.js
//   version, fields  what it was first sent with

import { clockFields } from "./clock.js";
import { currentTrouble, noteAnswer, noteWaiting } from "./connection.js";
import { reportDropped } from "./dropped.js";
import { isPlay, meaningOf, reversedBy } from "./guesses.js";
import { ask, emit, nextEvent, phrase, state, table, tell } from "./page.js";
import { showPause } from "./pause.js";
import { backOff, post } from "./request.js";
import { draw, settle } from "./settle.js";
import { windowName } from "./storage.js";
import { areKept, keep, takeOver, wereTaken } from "./unsent.js";

const RETRY_MS = [300, 700, 1500, 3000];

let waiting = [];
let drained = null;
let count = 0;

export const isBusy = () => waiting.length > 0;
export const isUndecided = (card) =>
  waiting.some((action) => action.card === card && action.showsNothing);

/** Resolves once every action so far has had its answer, or else to the trouble in the way. */
export async function whenSent() {
  while (drained && !currentTrouble()) await Promise.race([drained, nextEvent("trouble")]);
  return isBusy() ? currentTrouble() : "";
}

export function enqueue(action) {
  giveWay();
  count += 1;
  action.key = `${windowName}-${count}`;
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
  if (!wereTaken()) return;
  waiting = [];
  noteChange();
  draw(waiting);
  emit("overtaken");
}

async function drain() {
  // So that whoever added the action has finished first.
  await null;
  while (isBusy()) {
    await take(waiting[0]);
    noteChange();
  }
  drained = null;
  emit("idle");
}

async function take(action) {
  if (!action.fields) {
    if (action.version && action.version !== state.dataset.version) {
      dropOutdated(waiting.shift());
      return draw(waiting);
    }
    const { fields, reason } = meaningOf(action);
    if (!fields) {
      drop(waiting.shift(), reason);
      return draw(waiting);
    }
    Object.assign(action, { fields, version: state.dataset.version });
    keep(waiting);
  }
  const answer = await insist(action);
  if (!answer) return;
  if (answer.state?.dataset.refused === "consent_needed" && (await ask("consent"))) {
    action.fields.agreed = "yes";
  } else if (waiting[0] === action) {
    conclude(waiting.shift(), answer);
  }
}

/** Every try has the same key and version. Resolves to nothing if another page takes over. */
async function insist(action) {
  const { url, fields, version, key } = action;
  for (let tries = 0; waiting[0] === action; tries += 1) {
    const answer = await post(url, { ...fields, version, key, ...clockFields() });
    noteAnswer(answer);
    giveWay();
    if (waiting[0] !== action) break;
    if (!answer.trouble) return answer;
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

function conclude(action, { ok, state: answer, text }) {
  const { refused, version, status } = answer?.dataset ?? {};
  const message = answer?.dataset.message ?? (ok ? "" : text || phrase("failed"));
  const movedOn = version - action.version > (ok && !action.pauses ? 1 : 0);
  if (movedOn) {
    dropOutdated(ok || !(action.delayed || isBusy()) ? null : action);
  } else if (status === "won") {
    waiting = waiting.filter((each) => each.aside || each.version);
  } else if (!ok && !action.aside) {
    // A refusal that comes at once needs only its reason. A click in vain was never shown as played.
    const isNews = action.delayed && !(action.showsNothing && refused === "illegal_move");
    drop(action, isNews && message);
  }
  // A paused board has no cards, and the actions after its Resume need them.
  const isOvertaken = action.name === "pause" && waiting.some(({ name }) => name === "resume");
  if (answer && !isOvertaken) settle(answer, { waiting, answered: action });
  else draw(waiting);
  // What a success has to say is out of date if the player has played on.
  if (message && refused !== "consent_needed" && !(ok && isBusy())) tell(message);
}

/** Lets an action go, with the Undo that was meant for it. Later moves are each judged in turn. */
function drop(action, reason) {
  if (reason) reportDropped([action], reason);
  const reverser = waiting.find(({ reverses }) => reverses === action.key);
  if (!reverser) return;
  waiting = waiting.filter((each) => each !== reverser);
  drop(reverser);
}

/** The game was played on elsewhere, so all that was made on this page's board is void. */
function dropOutdated(refused) {
  // An action that has its own version comes from another page, and begins another batch.
  const end = waiting.findIndex(({ version }) => version);
  const batch = waiting.splice(0, end < 0 ? Infinity : end);
  waiting.unshift(...batch.filter(({ aside, pauses }) => aside || pauses));
  const lost = [refused, ...batch].filter((each) => each && isPlay(each));
  reportDropped(lost, phrase("movedOn"));
}

addEventListener("beforeunload", (event) => {
  if (isBusy() && !areKept()) event.preventDefault();
});
