// Offers large faces once, on a small screen. It never comes in the middle of play, since the
// cards move over to make room for it.

import { post } from "../shared/http.js";
import { cursor } from "./hand.js";
import { board, isPlayable, on, prefers } from "./page.js";

const SMALL =
  "(max-width: 55.999rem), (max-height: 27.999rem), (pointer: coarse) and (max-width: 75rem)";
const NOTICEABLE = 1.1;

const offer = document.getElementById("faces-offer");
const summary = document.getElementById("summary");
const setting = document.querySelector('#settings [name="large_faces"]');

/** A small card has a large face already. The style sheet decides, so ask it. */
function wouldChangeCards() {
  const face = board.root.querySelector(".tableau [data-card] > i");
  if (!face || prefers("largeFaces")) return false;
  const sizeWith = (isLarge) => {
    document.documentElement.toggleAttribute("data-large-faces", isLarge);
    return Number.parseFloat(getComputedStyle(face, "::before").fontSize);
  };
  return sizeWith(true) > sizeWith(false) * NOTICEABLE;
}

function show() {
  if (!isPlayable() || !matchMedia(SMALL).matches || !wouldChangeCards()) return;
  // The room that it takes may itself make the cards small, and the question pointless.
  offer.hidden = false;
  offer.hidden = !wouldChangeCards();
  if (offer.hidden) return;
  on("settled", ({ moves }) => {
    if (moves.length && offer.isConnected) board.glide(() => offer.remove());
  });
  const values = Object.fromEntries(new FormData(setting.form));
  post(setting.form.action, { ...values, only: "large_faces_offered" });
}

if (offer) {
  offer.addEventListener("click", ({ target, detail }) => {
    if (!target.matches("button")) return;
    offer.remove();
    if (target.value === "yes" && !setting.checked) setting.click();
    if (detail === 0) cursor.focus();
  });
  setting.addEventListener("change", () => offer.remove());
  const gotIt = summary?.querySelector('[data-command="dismiss"]');
  if (gotIt) gotIt.addEventListener("click", () => requestAnimationFrame(show));
  else show();
}
