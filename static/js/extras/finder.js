// "Find this card": lights up the face-up cards of a rank, a suit or both. It reads only what is
// on the page, so it can tell nothing that the player could not see, and is not help.

import { fill } from "../shared/text.js";
import { cursor } from "../table/hand.js";
import { board, cardName, isPlayable, on, pileName, state, table, tell } from "../table/page.js";

/** The stock and Pyramid's discards lie turned over, whatever their elements still remember. */
const FACE_UP = '.pile:not([data-pile="s"], [data-discards]) > .card[data-card]:not(.down)';
const TENS = { 0: "T", 1: "T" };
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const panel = document.getElementById("extra-finder").content.firstElementChild.cloneNode(true);
const keys = [...panel.querySelectorAll("[name]")];
const [counts, places] = panel.querySelector('[role="status"]').children;
const words = panel.dataset;
const wanted = { rank: "", suit: "" };
let isOn = false;
let opener = null;

/** The key goes back to an open panel before it closes it. */
export function toggle({ byKey }) {
  if (!isPlayable()) return;
  if (isOn && (!byKey || panel.contains(document.activeElement))) {
    close();
    return;
  }
  opener = document.activeElement;
  isOn = true;
  // The cards are about to move, and a hint's words could end up over them.
  tell("");
  document.getElementById("faces-offer")?.remove();
  refresh();
  keys.find((key) => key.tabIndex === 0).focus();
}

function close() {
  const hadFocus = panel.contains(document.activeElement);
  isOn = false;
  wanted.rank = wanted.suit = "";
  refresh();
  if (!hadFocus) return;
  opener.focus();
  // The card that had the focus may have been covered since.
  if (document.activeElement !== opener || opener === document.body) cursor.focus();
}

function choose(key) {
  wanted[key.name] = wanted[key.name] === key.value ? "" : key.value;
  rove(key);
  refresh();
}

/** The keys are one stop for Tab, and the arrows go between them. */
function rove(to) {
  for (const key of keys) key.tabIndex = key === to ? 0 : -1;
  if (panel.isConnected) to.focus();
}

function refresh() {
  panel.hidden = !(isOn && isPlayable());
  const isLooking = !panel.hidden && Boolean(wanted.rank || wanted.suit);
  const found = isLooking ? [...board.root.querySelectorAll(FACE_UP)].filter(isWanted) : [];
  for (const card of board.root.querySelectorAll(".card")) {
    card.classList.toggle("found", found.includes(card));
  }
  table.toggleAttribute("data-finding", isLooking);
  table.querySelector('.tool[data-command="find"]').setAttribute("aria-expanded", !panel.hidden);
  for (const key of keys) key.setAttribute("aria-pressed", wanted[key.name] === key.value);
  say(counts, isLooking ? countsOf(found) || words.none : words.prompt);
  const inPlay = found.filter((card) => regionOf(card) !== "home");
  say(places, inPlay.map(placeOf).join(" "));
}

function isWanted({ dataset: { card } }) {
  return card.startsWith(wanted.rank) && card.endsWith(wanted.suit);
}

function regionOf(card) {
  return { w: "waste", f: "home" }[card.parentElement.dataset.pile[0]] ?? "table";
}

function countsOf(found) {
  const sentences = ["table", "waste", "home"].flatMap((region) => {
    const count = found.filter((card) => regionOf(card) === region).length;
    return count ? fill(words[region], { count }) : [];
  });
  return sentences.join(" ");
}

function placeOf(card) {
  const { children, dataset } = card.parentElement;
  const count = children.length - 1 - [...children].indexOf(card);
  const parts = { card: cardName(card), pile: pileName(dataset.pile), count };
  return fill(count ? words.buried : words.place, parts);
}

/** A screen reader would read the same words again if they were written again. */
function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

panel.addEventListener("click", ({ target }) => {
  if (target.name) choose(target);
  else if (target.matches("button")) close();
});

panel.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const rank = TENS[event.key] ?? event.key.toUpperCase();
  const typed = keys.find(({ name, value }) => name === "rank" && value === rank);
  const step = keys.includes(event.target) && STEPS[event.key];
  if (!typed && !step) return;
  event.preventDefault();
  event.stopPropagation();
  if (step) rove(keys.at((keys.indexOf(event.target) + step) % keys.length));
  // Someone who types "10" means one choice, and not a choice and its undoing.
  else if (wanted.rank !== rank) choose(typed);
});

// Before the table's own keys, so that one Esc closes one thing.
addEventListener(
  "keydown",
  ({ key }) => {
    if (key !== "Escape" || panel.hidden) return;
    if (!document.querySelector("dialog[open], .menu[open], .board :is(.held, .spread)")) close();
  },
  { capture: true },
);

board.root.addEventListener("board:arranged", () => isOn && refresh());
on("settled", () => isOn && refresh());
on("pausing", () => isOn && refresh());
rove(keys[0]);
state.after(panel);
