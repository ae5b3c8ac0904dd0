// The solver's form. It keeps the text and the editor in step, and has the server read any text.

import { post } from "../shared/http.js";
import { Editor } from "./editor.js";
import { numberLines, showFaultyLine } from "./lines.js";
import { latest, own, remember } from "./memory.js";

const TYPING_MS = 400;
const MOST_UNDOS = 120;

const form = document.getElementById("solver-form");
const { game, deal, board, file, source } = form.elements;
const status = document.getElementById("text-status");
/** Earlier boards, each with its game, its text and, if that was read, the editor's state. */
let undos = [];
/** Whether the editor shows what the text says. */
let isRead = false;
/** Counts the changes, so that an answer about an older text is dropped. */
let changes = 0;
let typing = null;
/** Why the last file was refused. It stays on show until the board or the game is changed. */
let fileError = "";
/** A run of typing is one step for Undo. */
let isTyping = false;

const editor = new Editor({
  mayUndo: () => undos.length > 0,
  edited(before, hasOtherCards) {
    if (hasOtherCards) {
      keepForUndo(before);
      setText(editor.text);
    }
    save();
  },
  undo() {
    const earlier = undos.pop();
    if (earlier) {
      setText(earlier.board);
      open(earlier);
    }
    return Boolean(earlier);
  },
  clear() {
    if (board.value) keepForUndo();
    setText("");
    open({ game: game.value, board: "" });
    return undos.length > 0;
  },
  retry() {
    readText();
  },
  solve() {
    // The server would prefer a file that is still being read.
    file.value = "";
    source.value = "board";
    form.requestSubmit();
  },
});

function current(state = editor.draft.state) {
  return { game: game.value, board: board.value, state: isRead ? state : null };
}

function keepForUndo(state) {
  isTyping = false;
  undos = [...undos, current(state)].slice(-MOST_UNDOS);
}

function save() {
  remember({ ...current(), deal: deal.value, source: source.value, undos });
  const note = document.getElementById("source-note");
  const hasBoth = deal.value.trim() && board.value.trim();
  note.textContent = (hasBoth && note.dataset[source.value]) || "";
}

/** The server's messages were about what the form held before. */
function dropErrors() {
  for (const alert of form.querySelectorAll("[role=alert]")) alert.remove();
  for (const field of form.elements) field.removeAttribute("aria-invalid");
  fileError = "";
  status.textContent = "";
}

function setText(text) {
  changes += 1;
  clearTimeout(typing);
  if (board.value !== text) board.value = text;
  file.value = "";
  source.value = "board";
  dropErrors();
  numberLines();
}

function open(kept) {
  changes += 1;
  isTyping = false;
  game.value = kept.game;
  for (const each of document.querySelectorAll("[data-games]")) {
    each.hidden = !each.dataset.games.split(" ").includes(game.value);
  }
  editor.show(game.value, kept.state ?? undefined);
  isRead = Boolean(kept.state) || !board.value.trim();
  if (isRead) save();
  else readText();
}

/** The server's reading of a text or a file. `unanswered` is set if asking again may help. */
async function ask(name, value) {
  const body = new FormData();
  body.set(name, value);
  const { ok, text } = await post(`${form.action}${game.value}/read/`, body);
  try {
    return { ...JSON.parse(text), unanswered: !ok };
  } catch {
    return { error: form.dataset.unreachable, unanswered: true };
  }
}

function awaitReading() {
  changes += 1;
  isRead = false;
  editor.lock();
  save();
}

async function readText() {
  clearTimeout(typing);
  awaitReading();
  const asked = changes;
  const isTooLarge = new Blob([board.value]).size > form.dataset.mostBytes;
  const answer = isTooLarge ? { error: form.dataset.tooLarge } : await ask("board", board.value);
  if (asked === changes) showReading(answer);
}

function showReading({ text, piles, pass, restHaveGone, error, line, unanswered }) {
  // The server knows more kinds of line break than the box, and its messages count them all.
  if (text !== undefined && text !== board.value) board.value = text;
  isRead = !error;
  if (error) editor.lock(error, { mayRetry: unanswered });
  else editor.show(game.value, { piles, pass, restHaveGone, order: editor.draft.order });
  if (!form.querySelector("[role=alert]")) {
    status.textContent = fileError || error || "";
    numberLines(line);
  }
  if (document.activeElement !== board) showFaultyLine();
  save();
}

/** A file goes into the box at once. If that fails, it stays chosen and goes with the form. */
async function readFile() {
  const [chosen] = file.files;
  if (!chosen) return;
  dropErrors();
  const slug = game.value;
  const isTooLarge = chosen.size > form.dataset.mostBytes;
  const answer = isTooLarge ? { error: form.dataset.tooLarge } : await ask("file", chosen);
  // Whatever the player enters after a file clears its field.
  if (file.files[0] !== chosen || game.value !== slug) return;
  if (answer.text !== undefined) {
    keepForUndo();
    setText(answer.text);
    showReading(answer);
  } else if (!answer.unanswered) {
    file.value = "";
    fileError = answer.error;
    status.textContent = fileError;
  }
}

/** A link from an answer holds the board as it was read. The text that was typed is better. */
async function preferTypedText() {
  if (!latest?.board || latest.game !== game.value || latest.board === board.value) return;
  const linked = board.value;
  const [typed, given] = await Promise.all([ask("board", latest.board), ask("board", linked)]);
  const cards = ({ piles, pass }) => JSON.stringify([piles, pass]);
  const isSame = typed.piles && cards(typed) === cards(given);
  if (!isSame || board.value !== linked) return;
  board.value = latest.board;
  numberLines();
  // A reading of the link that is still on its way would bring the link's text back.
  if (isRead) save();
  else readText();
}

function start() {
  const isGiven = "given" in form.dataset;
  const asksForAnotherGame =
    new URLSearchParams(location.search).has("game") && latest?.game !== game.value;
  const kept = own ?? (isGiven || asksForAnotherGame || board.value || deal.value ? null : latest);
  const faulty = form.querySelector(".faulty-line");
  if (kept && [...game.options].some(({ value }) => value === kept.game)) {
    const isSame = kept.board === board.defaultValue && kept.deal === deal.defaultValue;
    if (!isSame || kept.game !== game.value) dropErrors();
    [deal.value, board.value, source.value, undos] = [
      kept.deal,
      kept.board,
      kept.source,
      kept.undos,
    ];
    open(kept);
  } else {
    open({ game: game.value });
    if (board.value && !form.querySelector("[role=alert]")) preferTypedText();
  }
  numberLines(faulty?.isConnected ? Number(faulty.dataset.line) : null);
  showFaultyLine();
  document.getElementById("to-editor").hidden = false;
  form.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
  if (location.hash === "#editor" && !own) document.getElementById("editor").focus();
}

board.addEventListener("beforeinput", () => {
  if (!isTyping) keepForUndo();
  isTyping = true;
});
board.addEventListener("input", () => {
  setText(board.value);
  awaitReading();
  typing = setTimeout(readText, TYPING_MS);
});
deal.addEventListener("input", () => {
  file.value = "";
  source.value = "deal";
  if (form.querySelector("[role=alert]")) {
    dropErrors();
    numberLines();
  }
  save();
});
game.addEventListener("change", () => {
  dropErrors();
  open({ game: game.value });
  readFile();
});
file.addEventListener("change", readFile);
form.addEventListener("submit", save);
start();
