// Asking for a hint until there is one. It runs beside the queue, so play never waits for it.

import { locate, takesPair } from "../board/piles.js";
import { noteAnswer } from "./connection.js";
import { cursor } from "./hand.js";
import {
  announce,
  ask,
  board,
  cardName,
  on,
  phrase,
  pileName,
  state,
  table,
  tell,
  urlOf,
} from "./page.js";
import { whenSent } from "./queue.js";
import { backOff, postToTable } from "./request.js";
import { settle } from "./settle.js";

const POLL_MS = [80, 150, 250, 400, 600];

const button = table.querySelector('.toolbar [data-command="hint"]');
/** Identifies the hint being waited for. Any action clears it, so that a late answer is ignored. */
let asking = null;

export async function askForHint({ byKey = false } = {}) {
  if (asking) return;
  const mine = {};
  setAsking(mine);
  const trouble = await whenSent();
  const answer = trouble ? { trouble } : await poll(() => asking === mine);
  if (asking !== mine) return;
  setAsking(null);
  if (answer) show(answer, byKey);
}

async function poll(isWanted) {
  const values = { version: state.dataset.version };
  for (let tries = 0; isWanted(); tries += 1) {
    const answer = await postToTable(urlOf("hint"), values);
    noteAnswer(answer);
    const { hint, refused } = answer.state?.dataset ?? {};
    if (!isWanted()) break;
    if (refused === "consent_needed") {
      if (!(await ask("consent"))) break;
      values.agreed = "yes";
    } else if (hint === "thinking") {
      tell(answer.state.dataset.message, { stay: true });
      await backOff(POLL_MS, tries);
    } else {
      return answer;
    }
  }
  return null;
}

function show({ state: answer, text, trouble }, byKey) {
  if (!answer) {
    if (trouble) tell(phrase(trouble === "offline" ? "unreachable" : trouble));
    else tell(text || phrase("failed"));
    return;
  }
  settle(answer);
  const source = board.root.querySelector('[data-mark="source"]');
  const target = board.root.querySelector('[data-mark="target"]');
  const clearOf = [source, target?.lastElementChild ?? target].filter(Boolean);
  tell(answer.dataset.message, { stay: answer.dataset.hint !== "won", clearOf });
  if (!source) return;
  announce(describe(source));
  if (byKey) cursor.focusOn(source);
}

function describe(source) {
  const { card, click, dealsTo } = source.dataset;
  if (!card) return phrase(dealsTo.startsWith("t") ? "hintDeal" : "hintStock");
  const other = takesPair(board.root, click) && cardName(board.settled.get(click).at(-1));
  return phrase(other ? "hintPair" : "hintMove", {
    other,
    card: cardName(source),
    source: pileName(locate(board.settled, source).source),
    pile: pileName(click),
  });
}

function setAsking(question) {
  asking = question;
  button.setAttribute("aria-busy", Boolean(question));
}

on("acted", () => {
  setAsking(null);
  tell("");
  for (const marked of board.root.querySelectorAll("[data-mark]")) delete marked.dataset.mark;
});
