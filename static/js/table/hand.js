// What a tap or a key does to a card or pile: play the card, pick it up, or put the held one down.

import { shake } from "../board/glide.js";
import { gather } from "../board/spread.js";
import { canLift, click, drop, runOf, targetsOf, turnStock } from "./gestures.js";
import {
  announce,
  board,
  cardName,
  on,
  phrase,
  pileName,
  pileOf,
  prefers,
  table,
  tell,
} from "./page.js";

let held = null;

const autoplays = () => "autoplay" in table.dataset;

/** Whether a key or a voice, which cannot drag, picks a card up instead of playing it. */
export const picksUp = () => prefers("tapToPlace") || !autoplays();

/** Lights up the piles that would take this card. With null, puts all the lights out. */
export function lightTargets(card) {
  const names = card ? targetsOf(card) : [];
  for (const pile of board.root.querySelectorAll("[data-pile]")) {
    pile.classList.toggle("lit", names.includes(pile.dataset.pile));
  }
}

/** With `pick`, a card is picked up to be placed by a second tap or key, instead of being played. */
export function activate({ pile, card }, { pick = prefers("tapToPlace") } = {}) {
  if (pile?.dataset.pile === "s") turnStock();
  else if (held) putDown(pile);
  else if (!card?.dataset.card) gather(board);
  else if (pick) pickUp(card);
  else if (autoplays()) click(card);
  else tell(phrase("dragOnly"));
}

export function putBack() {
  if (held) announce(phrase("putBack", { card: cardName(held) }));
  release();
}

function pickUp(card) {
  if (!canLift(card)) {
    runOf(card).forEach(shake);
    tell(phrase("fixed", { card: cardName(card) }));
    return;
  }
  held = card;
  gather(board);
  for (const each of runOf(card)) each.classList.add("held");
  card.setAttribute("aria-pressed", "true");
  lightTargets(card);
  const piles = targetsOf(card).map(pileName).join(", ");
  announce(phrase(piles ? "picked" : "pickedInVain", { card: cardName(card), piles }));
}

function putDown(pile) {
  if (pile && pile !== pileOf(held)) drop(held, pile);
  else putBack();
}

function release() {
  if (!held) return;
  held.removeAttribute("aria-pressed");
  held = null;
  for (const card of board.root.querySelectorAll(".held")) card.classList.remove("held");
  lightTargets(null);
}

on("acted", release);
on("settled", () => (held?.isConnected && canLift(held) ? lightTargets(held) : release()));
