// Celebrates a win with copies of the game's cards, until the player stops it. Each card has one
// repeating transform, which the browser runs with no script and no layout.

import { board, calm, pace, state } from "../table/page.js";
import { read, write } from "../table/storage.js";
import { DANCES } from "./dances.js";

const STORED = "last-celebration";
const CARDS = 26;
const FRAMES = 120;

/** Any but the one that this device showed last. */
function pickDance() {
  const names = Object.keys(DANCES).filter((name) => name !== read(STORED));
  const name = names[Math.floor(Math.random() * names.length)];
  write(STORED, name);
  return name;
}

/** The cards that were played last. */
function copyCards() {
  const piles = [...board.root.querySelectorAll(".pile")].filter(
    (pile) => pile.lastElementChild?.dataset.card,
  );
  const each = Math.ceil(CARDS / piles.length);
  const cards = piles.flatMap((pile) => [...pile.querySelectorAll("[data-card]")].slice(-each));
  return cards.slice(-CARDS).map(({ dataset }) => {
    const copy = Object.assign(document.createElement("div"), { className: "card" });
    copy.dataset.card = dataset.card;
    copy.append(document.createElement("i"));
    return copy;
  });
}

function measure(layer) {
  const { x, y, width, height } = layer.getBoundingClientRect();
  const card = Math.max(48, Math.min(width, height) / 8);
  const homes = [...board.root.querySelectorAll(".pile > [data-card]:last-child")].map((top) => {
    const box = top.getBoundingClientRect();
    return { x: box.x + box.width / 2 - x, y: Math.min(box.y + box.height / 2 - y, height / 2) };
  });
  return { width, height, card, homes };
}

function perform(layer) {
  const stage = measure(layer);
  const cards = [...layer.children];
  layer.style.setProperty("--card-w", `${stage.card}px`);
  return cards.map((card, index) => {
    const { seconds, start, at } = DANCES[layer.dataset.dance](stage, index / cards.length, index);
    const transform = Array.from({ length: FRAMES + 1 }, (_, frame) => {
      const { x, y, turn, scale = 1 } = at(frame / FRAMES);
      return `translate(${x}px, ${y}px) rotate(${turn}turn) scale(${scale})`;
    });
    const duration = seconds * 1000 * pace();
    return card.animate({ transform }, { duration, iterations: Infinity, iterationStart: start });
  });
}

export function celebrate(notice) {
  if (!notice.isConnected || !pace()) return;
  const layer = Object.assign(document.createElement("div"), { className: "celebration" });
  const button = document.getElementById("extra-celebration").content.firstChild.cloneNode(true);
  const listening = new AbortController();
  const sizes = new ResizeObserver(restart);
  let animations = [];

  function restart() {
    for (const animation of animations) animation.cancel();
    if (!pace()) stop();
    else if (!document.hidden) animations = perform(layer);
  }

  function stop() {
    if (button === document.activeElement) notice.querySelector("h2").focus();
    for (const animation of animations) animation.cancel();
    listening.abort();
    sizes.disconnect();
    layer.remove();
    button.remove();
  }

  const listen = (target, type, listener, capture = false) =>
    target.addEventListener(type, listener, { signal: listening.signal, capture });
  const onKey = ({ key }) => {
    if (key === "Escape" && !document.querySelector("dialog[open], .menu[open]")) stop();
  };
  listen(button, "click", stop);
  listen(layer, "click", stop);
  listen(window, "keydown", onKey, true);
  listen(document, "visibilitychange", restart);
  listen(window, "change", ({ target }) => target.name === "pace" && restart());
  listen(calm, "change", restart);

  layer.dataset.dance = pickDance();
  layer.setAttribute("aria-hidden", "true");
  layer.append(...copyCards());
  state.append(layer, button);
  sizes.observe(layer);
}
