// Play, pause, step and scrub through a line. A move's number in the address opens it there.
// After each step, #replay sends the event `replay:shown`.

import { Board } from "../board/board.js";
import { parseLine, takesPair } from "../board/piles.js";
import { gather, isTight, spread } from "../board/spread.js";
import { fill } from "../shared/text.js";
import { Frames } from "./frames.js";

const MOVE_MS = 650;

const replay = document.getElementById("replay");
const script = JSON.parse(document.getElementById("replay-script").textContent);
const [slider, speed, caption, counter, toggle] = [
  "slider",
  "speed",
  "caption",
  "counter",
  "toggle",
].map((name) => document.getElementById(`replay-${name}`));
const words = replay.dataset;
const moves = parseLine(script.moves);
const board = new Board(replay.querySelector(".board"));
const deck = document.getElementById("replay-deck").content;
const frames = new Frames(board.root, deck, { changes: script.changes, names: script.piles });
let at = 0;
let timer = null;
let addressTimer = null;

function go(wanted) {
  const next = Math.max(0, Math.min(wanted, moves.length));
  const made = next === at + 1 ? [moves[at]] : [];
  if (next !== at) keepInAddress(next);
  at = next;
  if (at === moves.length) stop();
  gather(board);
  board.show(frames.markup(at, timer ? null : moves[at]), made);
  describe();
  replay.dispatchEvent(new Event("replay:shown"));
}

/** How many moves lead to the position on show. */
export const place = () => at;

/** So that a reload opens the same move. */
function keepInAddress(move) {
  const hash = `#move-${move}`;
  clearTimeout(addressTimer);
  try {
    history.replaceState(history.state, "", hash);
  } catch {
    // Browsers refuse or ignore a change of address when there have been many in a short time.
  }
  if (location.hash !== hash) addressTimer = setTimeout(keepInAddress, 1000, move);
}

function describe() {
  slider.value = at;
  counter.textContent = `${at} / ${moves.length}`;
  slider.setAttribute("aria-valuetext", fill(words.place, { at, moves: moves.length }));
  const [move, purpose] = caption.children;
  move.textContent = nextMove();
  purpose.textContent = moves[at]?.source === "s" ? "" : (script.purposes[at] ?? "");
  for (const button of replay.querySelectorAll("[data-steps]")) {
    button.setAttribute("aria-disabled", at === (button.dataset.steps < 0 ? 0 : moves.length));
  }
  for (const field of document.querySelectorAll("[data-replay-place]")) {
    field.value = at;
    field.form.querySelector("button").disabled = script.won && at === moves.length;
  }
}

function nextMove() {
  const move = moves[at];
  if (!move) return script.won ? words.won : words.ended;
  if (move.source === "s") return move.target === "t" ? words.deal : words.turn;
  if (move.target === "s") return words.redeal;
  const card = frames.nameOfCard(at, move);
  if (takesPair(board.root, move.target)) {
    return fill(words.pair, {
      card,
      other: frames.nameOfCard(at, { source: move.target, size: 1 }),
    });
  }
  // A bare "f" stands for the only foundation.
  return fill(words.move, { card, pile: script.piles[move.target] ?? script.piles.f1 });
}

function play() {
  const tick = () => {
    timer = setTimeout(tick, MOVE_MS / speed.value);
    go(at + 1);
  };
  if (at === moves.length) go(0);
  showPlaying(true);
  tick();
}

function stop() {
  clearTimeout(timer);
  timer = null;
  showPlaying(false);
}

function showPlaying(playing) {
  replay.toggleAttribute("data-playing", playing);
  toggle.setAttribute("aria-label", playing ? words.pause : words.play);
  // A screen reader could not keep up.
  caption.setAttribute("aria-live", playing ? "off" : "polite");
}

export function jump(wanted) {
  stop();
  go(wanted);
}

const playOrPause = () => (timer ? jump(at) : play());
const openAddress = () => jump(Number(location.hash.match(/^#move-(\d+)$/)?.[1] ?? at));

const KEYS = {
  ArrowLeft: () => jump(at - 1),
  ArrowRight: () => jump(at + 1),
  Home: () => jump(0),
  End: () => jump(Infinity),
  " ": playOrPause,
};

document.addEventListener("keydown", (event) => {
  const { key, target, altKey, ctrlKey, metaKey } = event;
  const isTheirs = target.matches(
    key === " " ? "button, summary, select, input:not([type=range])" : "input, select",
  );
  if (!KEYS[key] || isTheirs || altKey || ctrlKey || metaKey) return;
  event.preventDefault();
  KEYS[key]();
});

replay.addEventListener("click", ({ target }) => {
  const [button, pile] = [target.closest("[data-steps]"), target.closest("[data-pile]")];
  if (button) jump(at + Number(button.dataset.steps));
  else if (board.root.contains(pile) && !timer && isTight(pile)) spread(board, pile);
  else gather(board);
});

toggle.addEventListener("click", playOrPause);
slider.addEventListener("input", () => jump(slider.valueAsNumber));
addEventListener("hashchange", openAddress);
openAddress();
replay.toggleAttribute("data-ready", true);
