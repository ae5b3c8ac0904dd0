// Shows how far the others had come at this player's own elapsed time. It never holds up a move.

import { request } from "../shared/http.js";
import { clockText, fill } from "../shared/text.js";
import { announce, board, on, state } from "../table/page.js";

const LIVELY_MS = 1800;
const QUIET_MS = 10_000;
const DRAW_MS = 250;
/** After this long without an answer, nobody is called live. */
const STALE_MS = 8000;

const strip = document.getElementById("rivals");
const row = document.getElementById("rival").content.firstElementChild;
const wayOut = document.getElementById("way-out");
const words = strip.dataset;
const announced = new Set();
let known = { clock_ms: Number(state.dataset.clock), rivals: [] };
let heardAt = performance.now();
let asking = false;
let timer;

const isOver = () => state.dataset.status !== "playing";

async function ask() {
  clearTimeout(timer);
  if (asking || document.hidden) return;
  asking = true;
  const started = performance.now();
  const { ok, text } = await request(words.url, { cache: "no-store", timeout: STALE_MS });
  asking = false;
  if (ok) [known, heardAt] = [JSON.parse(text), performance.now()];
  draw();
  const pause = known.is_lively ? LIVELY_MS : QUIET_MS;
  timer = setTimeout(ask, Math.max(pause - (performance.now() - started), DRAW_MS));
}

function ownCards() {
  const piles = [...board.settled];
  if ("overlaps" in board.root.dataset) {
    return piles.filter(([name, cards]) => name.startsWith("t") && !cards.length).length;
  }
  return piles.filter(([name]) => name.startsWith("f")).flatMap(([, cards]) => cards).length;
}

/** Once this player's game is over, the others are shown as they stand now. */
function describe({ name, trail, is_live, end, ends_ms }) {
  const silence = performance.now() - heardAt;
  const now = isOver() ? Infinity : known.clock_ms + silence;
  const cards = trail.findLast(([at]) => at <= now)?.[1] ?? 0;
  if (end && ends_ms <= now) {
    return { name, cards, how: end === "won" ? "won" : "gaveUp", time: clockText(ends_ms) };
  }
  return { name, cards, how: is_live ? (silence > STALE_MS ? "stale" : "live") : "ghost" };
}

function draw() {
  if (isOver()) wayOut.textContent = wayOut.dataset.over;
  const players = [
    { name: words.you, cards: ownCards(), how: "own" },
    ...known.rivals.map(describe),
  ];
  while (strip.children.length < players.length) strip.append(row.cloneNode(true));
  while (strip.children.length > players.length) strip.lastElementChild.remove();
  strip.dataset.crowd = players.length > 3 ? "many" : "few";
  for (const [index, player] of players.entries()) {
    const item = strip.children[index];
    const how = fill(words[player.how], player);
    item.dataset.how = player.how;
    for (const [part, text] of [player.name, String(player.cards), how].entries()) {
      if (item.children[part].textContent !== text) item.children[part].textContent = text;
    }
    Object.assign(item.lastElementChild, { max: words.cards, value: player.cards });
    if (player.how === "won" && !announced.has(player.name)) {
      announced.add(player.name);
      announce(fill(words.hasWon, player));
    }
  }
}

on("settled", ({ before }) => (before.status === state.dataset.status ? draw() : ask()));
document.addEventListener("visibilitychange", ask);
setInterval(draw, DRAW_MS);
draw();
ask();
