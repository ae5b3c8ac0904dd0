// Motion. The page always holds the final position at once; animations only show the way there,
// so nothing ever has to wait for one.

import { restingBox } from "./geometry.js";

export const HOP_MS = 210;
/** Each further move starts this much later, unless the whole line would take too long. */
const BEAT_MS = 95;
const LONGEST_LINE_MS = 1900;
const EASING = "cubic-bezier(0.25, 0.6, 0.3, 1)";
const IN_THE_AIR = 300;

export const calm = matchMedia("(prefers-reduced-motion: reduce)");
const flights = new WeakMap();

let knownPace = null;

/** What the player multiplies durations by: `--pace`, or 0 where nothing may move. */
export function pace() {
  if (knownPace === null) {
    const chosen = getComputedStyle(document.documentElement).getPropertyValue("--pace");
    knownPace = calm.matches ? 0 : Number(chosen.trim() || 1);
    // Reading it again for each card of a flight would work out the styles each time.
    queueMicrotask(() => (knownPace = null));
  }
  return knownPace;
}

/** As `element.animate`, but at the player's pace, delays too. With no motion, it gives null. */
export function animate(element, frames, options) {
  if (!pace()) return null;
  const animation = element.animate(frames, options);
  animation.playbackRate = 1 / pace();
  return animation;
}

export function land(card) {
  for (const animation of flights.get(card) ?? []) animation?.cancel();
}

/** Whether a card is so early in its flight that it can still take another way. */
export function hasJustLeft(card) {
  const [flight] = flights.get(card) ?? [];
  return flight?.playState === "running" && flight.currentTime < HOP_MS / 3;
}

export function beatFor(moves) {
  return Math.min(BEAT_MS, LONGEST_LINE_MS / moves);
}

/** Flies a card from a box to where it rests. Each hop has its start `at`, and all but the last a box. */
export function fly(card, { from, depth, hops, rest = restingBox(card), order = 0 }) {
  const duration = hops.at(-1).at + HOP_MS;
  const over = (box) => `${box.x - rest.x}px ${box.y - rest.y}px`;
  const path = [{ offset: 0, translate: over(from) }];
  hops.forEach(({ at, box = rest }, index) => {
    const arrival = Math.min(at + HOP_MS, hops[index + 1]?.at ?? duration);
    path.push({ offset: at / duration, translate: path.at(-1).translate, easing: EASING });
    path.push({ offset: arrival / duration, translate: over(box) });
  });
  // Apart from the path, which the compositor can then run by itself.
  const takeOff = hops[0].at / duration;
  const layers = [
    { offset: 0, zIndex: depth, visibility: "visible" },
    { offset: takeOff, zIndex: depth },
    { offset: takeOff, zIndex: IN_THE_AIR + order },
    { offset: 1, zIndex: IN_THE_AIR + order, visibility: "visible" },
  ];
  land(card);
  flights.set(card, [animate(card, path, duration), animate(card, layers, duration)]);
}

/** Slides a card that stays in its pile, as the pile tightens or loosens. */
export function slide(card, from, rest) {
  const translate = [`${from.x - rest.x}px ${from.y - rest.y}px`, "0 0"];
  land(card);
  flights.set(card, [animate(card, { translate }, { duration: HOP_MS, easing: EASING })]);
}

export function flip(card) {
  animate(card, { scale: ["0.1 1.04", "1 1"] }, { duration: 170, easing: "ease-out" });
}

export function shake(element) {
  const translate = ["0", "-7%", "6%", "-4%", "3%", "0"];
  animate(element, { translate }, { duration: 300, composite: "add" });
}

/** Shows that a click was taken while its outcome is not yet known. */
export function nudge(card) {
  animate(card, { scale: [1, 1.07, 1] }, { duration: 260, easing: "ease-out" });
}
