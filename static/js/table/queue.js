// The one queue. Actions go to the server one at a time, in the order that the player made them.
//
// An action has a `url` and may have:
//   values()      its fields, worked out when its turn comes; null if it has become pointless
//   guess(piles)  the move to show until the server answers
//   card          the card that it plays
//   clicked       whether the player left the way of the cards to the table
//   showsNothing  whether it leaves the board looking as it was, until the answer
//   aside         whether it has nothing to do with the board, as when a setting is saved
//   name          what it is, for those who listen to "table:settled"

import { ask, emit, phrase, state, table, tell } from "./page.js";
import { backOff, post } from "./request.js";
import { draw, settle } from "./settle.js";

const RETRY_MS = [300, 700, 1500, 3000];

const connection = document.getElementById("connection");
const waiting = [];
let drained = Promise.resolve();

export const isBusy = () => waiting.length > 0;
export const isUndecided = (card) =>
  waiting.some((action) => action.card === card && action.showsNothing);

/** Resolves once every action so far has had its answer. */
export async function whenIdle() {
  while (isBusy()) await drained;
}

export function enqueue(action) {
  waiting.push(action);
  table.toggleAttribute("data-busy", true);
  if (!action.aside) {
    emit("acted", { action });
    draw(waiting);
  }
  if (waiting.length === 1) drained = drain();
}

async function drain() {
  while (isBusy()) {
    const action = waiting[0];
    const values = action.values ? action.values() : {};
    const answer = await (values && send(action.url, values));
    waiting.shift();
    if (answer) conclude(action, answer);
    else draw(waiting);
  }
  table.toggleAttribute("data-busy", false);
  emit("idle");
}

async function send(url, values) {
  const fields = { ...values, version: state.dataset.version, key: newKey() };
  const answer = await insist(url, fields);
  if (answer.state?.dataset.refused !== "consent_needed") return answer;
  return (await ask("consent")) ? insist(url, { ...fields, agreed: "yes" }) : null;
}

/** Every try has the same key and version, by which the server knows a repeat. */
async function insist(url, fields) {
  for (let tries = 0; ; tries += 1) {
    const answer = await post(url, fields);
    const notice = answer.lost ? phrase("offline") : "";
    if (connection.textContent !== notice) connection.textContent = notice;
    if (!answer.lost) return answer;
    await backOff(RETRY_MS, tries);
  }
}

function conclude(action, { ok, state: answer, text }) {
  // Later actions were made on a board that has not come about, unless this one showed no move.
  const harmless =
    action.aside || (action.showsNothing && answer?.dataset.refused === "illegal_move");
  if (!ok && !harmless) waiting.splice(0, Infinity, ...waiting.filter(({ aside }) => aside));
  if (answer) settle(answer, { waiting, answered: action });
  else draw(waiting);
  const message = answer?.dataset.message ?? (ok ? "" : text || phrase("failed"));
  if (message) tell(message);
}

// Not randomUUID, which a site served over plain HTTP does not have.
const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

addEventListener("beforeunload", (event) => {
  if (connection.textContent || waiting.length > 1) event.preventDefault();
});
