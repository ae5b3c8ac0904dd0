// Full screen. It takes the whole page, so that dialogs and menus come along.

import { phrase, table, tell } from "./page.js";
import { read, remove, write } from "./storage.js";

const STORED = "full-screen-at";
/** A page that opens later than this is not the new deal that was asked for. */
const KEPT_MS = 30_000;
const GESTURES = ["pointerup", "keydown"];

const page = document.documentElement;
const cards = table.querySelector(".board");
const buttons = table.querySelectorAll('[data-command="full-screen"]');
// An iPad has only the prefixed names before Safari 16.4, and an iPhone has neither.
const [ENABLED, ELEMENT, ENTER, LEAVE] =
  "fullscreenEnabled" in document
    ? ["fullscreenEnabled", "fullscreenElement", "requestFullscreen", "exitFullscreen"]
    : [
        "webkitFullscreenEnabled",
        "webkitFullscreenElement",
        "webkitRequestFullscreen",
        "webkitExitFullscreen",
      ];

export async function toggleFullScreen() {
  try {
    await (document[ELEMENT] ? document[LEAVE]() : page[ENTER]());
  } catch {
    tell(phrase("noFullScreen"));
  }
}

/** A new deal is a new page, and a browser leaves full screen for that. */
export function keepFullScreen() {
  if (document[ELEMENT]) write(STORED, Date.now());
}

/** Only a gesture may ask for full screen, so the first one on the cards does. */
function comeBack({ key }) {
  if (key === "Tab" || key === "Escape") return;
  stopWaiting();
  toggleFullScreen();
}

function stopWaiting() {
  for (const type of GESTURES) cards.removeEventListener(type, comeBack);
}

function show() {
  const isOn = page.toggleAttribute("data-full-screen", Boolean(document[ELEMENT]));
  for (const button of buttons) {
    button.lastElementChild.textContent = phrase(isOn ? "leaveFullScreen" : "fullScreen");
  }
  stopWaiting();
}

if (document[ENABLED]) {
  for (const button of buttons) button.hidden = false;
  for (const prefix of ["", "webkit"]) document.addEventListener(`${prefix}fullscreenchange`, show);
  if (Date.now() - read(STORED) < KEPT_MS) {
    for (const type of GESTURES) cards.addEventListener(type, comeBack);
  }
  remove(STORED);
}
