// The analysis board. Stepping needs no request, and a move is shown before the server has judged it.

import { Board } from "../board/board.js";
import { parseLine } from "../board/piles.js";
import { Frames } from "../coach/frames.js";
import { Picker } from "../coach/picking.js";
import { post } from "../shared/http.js";
import { fill } from "../shared/text.js";
import { Arrows } from "./arrows.js";
import { Chances } from "./chances.js";
import { MoveList } from "./list.js";
import { keepInAddress, keepTried, recallTried, subjectUrl } from "./memory.js";
import { endOf, forkOf, stepsTo, Tree } from "./tree.js";

/** The cards' targets are asked for only where someone stays this long. */
const LULL_MS = 60;
const MESSAGE_MS = 5000;

const part = (name) => document.getElementById(`analysis-${name}`);
const page = document.getElementById("analysis");
const words = page.dataset;
const script = JSON.parse(part("script").textContent);
const board = new Board(page.querySelector(".board"));
const tree = new Tree(script.main);
const notation = (steps) => steps.map(({ move }) => move).join(" ");
const basis = `${words.version} ${notation(script.main)}`;

tree.restore(recallTried(basis));
let current = tree.add(tree.main[script.at], script.own);
/** For each node that has one: the server's drawing, which says where each card can go. */
const drawings = new WeakMap([[current, board.root.outerHTML]]);
/** The gestures that are on show but not yet judged. The first has been sent. */
let waiting = [];
/** Stops the requests that were made for the position on show. */
let stay = new AbortController();
let fading = null;

const picker = new Picker(board, {
  pileNames: script.piles,
  onMove: play,
  onRefusal: showMessage,
  isBusy: () => waiting.length > 0 || !drawings.has(current),
});
const list = new MoveList(part("moves"), tree, { startLabel: words.start, onChoice: jump });
const chances = new Chances(new Arrows(part("arrows"), board), {
  ask: (node, signal) => {
    const main = node.children.find(({ isMain }) => isMain)?.step.move ?? "";
    return send(node, { ask: "chances", main }, signal);
  },
  play: (text) => play(gestureOf(text)),
  say: (text) => picker.say(text),
  troubleIn: (answer) => troubleIn(answer, words.noChances),
});

// Requests

function placeOf(node) {
  const fork = forkOf(node);
  return { move: fork.depth, line: notation(stepsTo(node, fork)) };
}

/** The server knows the line of a game, but is told every move on a board from the solver page. */
function send(node, fields, signal) {
  const { version } = words;
  const place = version ? { version, ...placeOf(node) } : { line: notation(stepsTo(node)) };
  return post(subjectUrl(), { ...place, ...fields }, { signal });
}

function troubleIn({ status, headers, text }, unreachable) {
  if (headers.get("Content-Type")?.startsWith("text/plain")) return text;
  return status && status < 500 ? words.failed : unreachable;
}

/** Resolves to the server's `steps` and `board`, or to the `trouble`. */
async function fetchSteps(gesture, signal) {
  const answer = await send(current, gesture, signal);
  const isJson = answer.ok && answer.headers.get("Content-Type") === "application/json";
  return isJson ? JSON.parse(answer.text) : { trouble: troubleIn(answer, words.unreachable) };
}

/** Without an answer the cards can still be moved: the server then judges every gesture. */
async function fetchDrawing(signal) {
  await new Promise((wake) => setTimeout(wake, LULL_MS));
  const { board: drawing } = await fetchSteps({}, signal);
  if (signal.aborted || !drawing) return;
  drawings.set(current, drawing);
  // The cards lie as they did, so none is arranged, and any that is in flight flies on.
  board.adopt(markupOf(current));
  showBusy();
}

function leave() {
  stay.abort();
  stay = new AbortController();
  return stay.signal;
}

// Moving

function gestureOf(text) {
  const [move] = parseLine(text);
  return move.source === "s" || move.target === "s" ? { source: "s", size: 1 } : move;
}

function play(gesture) {
  waiting.push(gesture);
  showMessage("");
  // The arrows go first, since they would follow the cards.
  chances.clear();
  picker.guess(gesture);
  if (waiting.length === 1) playNext();
}

async function playNext() {
  const [gesture] = waiting;
  const isSame = (other) =>
    ["source", "target", "size"].every((key) => other[key] === gesture[key]);
  let next = current.children.find(({ step }) => isSame(gestureOf(step.move)));
  if (!next) {
    const signal = leave();
    showBusy();
    const { steps, board: drawing, trouble } = await fetchSteps(gesture, signal);
    if (signal.aborted) return;
    if (trouble) {
      jump(current);
      showMessage(trouble);
      picker.say(trouble);
      return;
    }
    next = tree.add(current, steps);
    drawings.set(next, drawing);
    keepTried(basis, tree.tried());
  }
  waiting.shift();
  show(next, stepsTo(next, current));
  for (const each of waiting) picker.guess(each);
  if (waiting.length) playNext();
}

function jump(node) {
  if (!node) return;
  waiting = [];
  picker.cancel();
  showMessage("");
  show(node, node.parent === current ? [node.step] : []);
}

// Showing

/** `steps` lead there from the position on show, if it is reached by playing on. */
function show(node, steps) {
  const signal = leave();
  const hasMoved = node !== current;
  current = node;
  chances.clear();
  const { routes, turned } = board.adopt(markupOf(node), parseLine(notation(steps)));
  board.arrange(board.settled, routes);
  describe();
  const names = turned.map((card) => fill(words.turned, { card: card.getAttribute("aria-label") }));
  if (steps.length) picker.say([steps.at(-1).spoken, ...names].join(" "));
  else if (hasMoved) picker.say(part("place").textContent);
  if (waiting.length) return;
  chances.show(node);
  if (!drawings.has(node)) fetchDrawing(signal);
}

function markupOf(node) {
  const markup = drawings.has(node) ? parse(drawings.get(node)) : replayed(node);
  for (const [pile, depth] of node.step.imagined ?? []) {
    const card = markup.querySelector(`[data-pile="${pile}"]`).children[depth];
    card.toggleAttribute("data-imagined", true);
    const name = card.getAttribute("aria-label");
    card.setAttribute("aria-label", fill(words.imaginedCard, { card: name }));
  }
  return markup;
}

function parse(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content
    .firstElementChild;
}

function replayed(node) {
  const changes = stepsTo(node).map(({ change }) => change);
  const start = part("start").content.firstElementChild;
  const frames = new Frames(start, part("deck").content, { changes, names: script.piles });
  return frames.markup(changes.length);
}

const WAYS = {
  start: () => current.parent && tree.main[0],
  back: () => current.parent,
  on: () => current.children[0],
  end: () => {
    const end = current.isMain && current !== tree.main.at(-1) ? tree.main.at(-1) : endOf(current);
    return end !== current && end;
  },
  main: () => !current.isMain && forkOf(current),
};

function describe() {
  const place = placeOf(current);
  const parts = { at: place.move, moves: tree.main.length - 1 };
  const onMain = parts.moves ? words.onMain : words.start;
  part("place").textContent = fill(current.isMain ? onMain : words.offMain, parts);
  part("imagined").hidden = !current.step.imagined?.length;
  for (const button of page.querySelectorAll("[data-go]")) {
    button.setAttribute("aria-disabled", !WAYS[button.dataset.go]());
  }
  const toMain = page.querySelector('[data-go="main"]');
  if (current.isMain && document.activeElement === toMain) {
    page.querySelector('[data-go="on"]').focus();
  }
  toMain.hidden = current.isMain;
  page.toggleAttribute("data-off-line", !current.isMain);
  page.querySelector("[data-to-replay]").hash = `move-${place.move}`;
  list.mark(current);
  keepInAddress(place);
  showBusy();
}

function showBusy() {
  page.toggleAttribute("data-busy", waiting.length > 0 || !drawings.has(current));
}

function showMessage(text) {
  clearTimeout(fading);
  part("message").textContent = text;
  if (text) fading = setTimeout(showMessage, MESSAGE_MS, "");
}

/** While a move waits for its answer, a step back takes back only what is waiting. */
const go = (way) => jump(way === "back" && waiting.length ? current : WAYS[way]());
const KEYS = { ArrowLeft: "back", ArrowRight: "on", Home: "start", End: "end" };

document.addEventListener("keydown", (event) => {
  if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(KEYS[event.key]);
});
for (const button of page.querySelectorAll("[data-go]")) {
  button.addEventListener("click", () => go(button.dataset.go));
}

keepTried(basis, tree.tried());
show(current, []);
page.toggleAttribute("data-ready", true);
