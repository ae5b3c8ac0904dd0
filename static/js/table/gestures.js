// Turns clicks and drops into actions. The server lists on each card the piles that would take it,
// and from that list each action gets a guess, which is shown until the answer comes.

import { isCovered } from "../board/geometry.js";
import { nudge, shake } from "../board/glide.js";
import { readPiles, runOf, stockSteps } from "../board/piles.js";
import { gather } from "../board/spread.js";
import { isHome } from "./guesses.js";
import { board, cardName, phrase, pileName, pileOf, urlOf } from "./page.js";
import { hasPartners, partnersOf } from "./partners.js";
import { enqueue, isBusy, isUndecided } from "./queue.js";

const isCell = (name) => name.startsWith("c");
const usesPartners = () => isBusy() && hasPartners();

/** While actions wait, a card may have been uncovered since the server said which can be lifted. */
export function canLift(card) {
  if (!card?.dataset.card || !card.isConnected) return false;
  if (usesPartners()) return !isHome(pileOf(card).dataset.pile) && !isCovered(card);
  return "targets" in card.dataset || (isBusy() && !isHome(pileOf(card).dataset.pile));
}

/** The server's targets for a card, without the piles that a guess has changed since. */
export function targetsOf(card) {
  if (usesPartners()) return canLift(card) ? partnersOf(card) : [];
  const named = card.dataset.targets?.split(" ").filter(Boolean) ?? [];
  return named.filter((name) => !isChanged(name));
}

/** Whether the targets say nothing of this pile just now. */
export function isUnknown(name) {
  if (!usesPartners()) return isBusy() && isChanged(name);
  const top = board.pile(name).lastElementChild;
  return Boolean(top) && !top.dataset.card;
}

/** Whether a guess has given this pile another top card than the server last drew. */
function isChanged(name) {
  return (board.pile(name).lastElementChild ?? undefined) !== board.settled.get(name).at(-1);
}

export function turnStock() {
  const vain = !stockSteps(readPiles(board.root), board.pile("s")).length;
  const turn = { name: "turn", label: phrase("nameTurn"), values: { source: "s" } };
  enqueue({ ...turn, url: urlOf("move"), showsNothing: vain, vain });
}

export function click(card) {
  // A tap that came too early must not block the one that fits.
  if (isUndecided(card) && !(usesPartners() && targetsOf(card).length)) return;
  const first = card.dataset.click ?? usesPartners();
  // A click never takes a card from one cell to another.
  const inCell = isCell(pileOf(card).dataset.pile);
  const others = targetsOf(card).filter((name) => !(inCell && isCell(name)));
  const expected = first && (others.includes(first) ? first : others[0]);
  if (!expected) runOf(card).forEach(isBusy() ? nudge : shake);
  play(card, { expected, clicked: true });
}

/** Puts a card on a pile. A drop that looks illegal is sent too, so that the server says why. */
export function drop(card, pile) {
  const offered = targetsOf(card);
  const named = pile.dataset.pile;
  const target =
    isHome(named) && !offered.includes(named) ? (offered.find(isHome) ?? named) : named;
  const mayLand = offered.includes(target) || (isBusy() && !hasPartners());
  play(card, { target, expected: mayLand && target });
}

function play(card, { target, expected, clicked }) {
  const pile = target ?? expected;
  const names = { card: cardName(card), pile: pile && pileName(pile) };
  gather(board);
  enqueue({
    name: "move",
    label: pile ? phrase("nameMove", names) : names.card,
    url: urlOf("move"),
    card,
    size: runOf(card).length,
    wasHome: isHome(pileOf(card).dataset.pile),
    target,
    expected,
    clicked,
    showsNothing: !expected,
    vain: !expected && (!isBusy() || (hasPartners() && !isUnknown("w"))),
  });
}
