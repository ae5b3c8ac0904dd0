// Mouse, finger and pen: telling a tap from a drag, a long press and a double click.

import { Drag } from "./drag.js";
import { hit, restingBox } from "./geometry.js";
import { shake } from "./glide.js";
import { pileOf, runOf } from "./piles.js";
import { isTight, spread } from "./spread.js";
import { isBuried, isWaste } from "./waste.js";

/** The card starts to follow a press that has moved this far. */
const LIFT_PX = 5;
/** A press that moves no further than this is still a tap. */
const UNSTEADY_PX = 16;
const LONG_PRESS_MS = 380;
const DOUBLE_TAP = { ms: 280, px: 16 };

const pointOf = (event) => ({ x: event.clientX, y: event.clientY, time: event.timeStamp });
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export function watchPointer(hand) {
  const { board, page } = hand;
  const { root } = board;
  let press = null;
  let lastTap = null;
  let lastRelease = -Infinity;

  function begin(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    abandon();
    // A press that closes a menu plays no card.
    const spent = Boolean(document.querySelector(".menu[open]"));
    const start = pointOf(event);
    press = {
      ...(spent ? {} : hit(root, start.x, start.y)),
      spent,
      start,
      id: event.pointerId,
      type: event.pointerType,
      strayed: 0,
    };
    const box = press.card && restingBox(press.card);
    press.grip = box && { x: start.x - box.x, y: start.y - box.y };
    // However slow, a tap on the top of the waste plays it.
    if (press.pile && !isWaste(press.pile) && isTight(press.pile)) {
      press.timer = setTimeout(hold, LONG_PRESS_MS);
    }
  }

  function hold() {
    press.spent = true;
    press.drag?.cancel();
    press.drag = null;
    spread(board, press.pile);
  }

  function move(event) {
    if (event.pointerId !== press?.id) return;
    const point = pointOf(event);
    press.strayed = Math.max(press.strayed, distance(point, press.start));
    const isDrag = press.strayed > UNSTEADY_PX;
    if (isDrag) clearTimeout(press.timer);
    if (
      !press.drag &&
      (isDrag || (press.strayed > LIFT_PX && !press.spent)) &&
      !isBuried(press.card) &&
      page.canLift(press.card)
    ) {
      press.drag = new Drag(hand, press.card, press.grip);
    }
    press.drag?.moveTo(point);
  }

  function end(event) {
    if (event.pointerId !== press?.id) return;
    const ended = press;
    clearTimeout(press.timer);
    press = null;
    lastRelease = event.timeStamp;
    if (ended.strayed <= UNSTEADY_PX || ended.pile?.dataset.pile === "s") {
      ended.drag?.cancel();
      if (!ended.spent && !isRepeat(ended)) tap(ended);
    } else if (ended.drag) {
      ended.drag.finish();
    } else if (ended.card) {
      runOf(ended.card).forEach(shake);
    }
  }

  function abandon() {
    const ended = press;
    press = null;
    clearTimeout(ended?.timer);
    ended?.drag?.cancel();
  }

  /** The second half of a double click would play the card beneath, or deal a second row. */
  function isRepeat({ pile, card, start, type, clicks }) {
    const quick = lastTap && start.time - lastTap.time < DOUBLE_TAP.ms;
    const doubled =
      type === "mouse" ? clicks % 2 === 0 : quick && distance(start, lastTap) < DOUBLE_TAP.px;
    const deliberate =
      pile?.dataset.pile === "s"
        ? !("needsCards" in pile.dataset)
        : card?.dataset.mark || hand.tapsToPlace;
    lastTap = doubled ? null : start;
    return doubled && !deliberate;
  }

  /** A tap on a covered card of a tight pile may have missed, so it spreads the pile instead. */
  function tap({ pile, card, type }) {
    const unsure =
      card?.nextElementSibling && !card.dataset.mark && (type !== "mouse" || !page.canLift(card));
    const isFree = !root.querySelector(".held");
    if (isFree && isBuried(card)) hand.toggleWaste();
    else if (isFree && unsure && isTight(pile)) spread(board, pile);
    else if (page.isPlayable()) hand.activate({ pile, card });
    else hand.activate({});
  }

  /** A screen reader or a voice control clicks with no press before it. */
  function clickWithoutPress({ target, timeStamp }) {
    const pile = pileOf(target);
    if (timeStamp - lastRelease < 500 || !pile || !page.isPlayable()) return;
    hand.activate({ pile, card: target.closest(".card") }, { pick: hand.picksUp });
  }

  /** When an answer rearranges the board, a drag goes on unless its cards have been moved. */
  function keepDrag() {
    if (press?.drag?.point && press.drag.isIntact) press.drag.moveTo();
    else if (press?.drag?.point) abandon();
  }

  root.addEventListener("pointerdown", begin);
  // Only the mouse event says which click of a series this is.
  root.addEventListener("mousedown", ({ detail }) => {
    if (press) press.clicks = detail || 1;
  });
  // Chrome takes a quick drag for a fling, even where nothing scrolls, and spends the next tap on
  // stopping it. Two fingers may still zoom.
  root.addEventListener(
    "touchmove",
    (event) => {
      const scrolls = page.scrolls && !page.canLift(press?.card);
      if (event.touches.length === 1 && event.cancelable && !scrolls) event.preventDefault();
    },
    { passive: false },
  );
  root.addEventListener("click", clickWithoutPress);
  root.addEventListener("contextmenu", (event) => press && event.preventDefault());
  root.addEventListener("board:arranged", keepDrag);
  addEventListener("pointermove", move);
  addEventListener("pointerup", end);
  addEventListener("pointercancel", abandon);
  addEventListener("blur", abandon);
}
