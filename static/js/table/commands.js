// Buttons, menus, dialogs and forms. A button names its job in data-command or data-dialog.

import { copy } from "../shared/clipboard.js";
import { csrfToken } from "../shared/http.js";
import { loadExtra } from "./extras.js";
import { keepFullScreen, toggleFullScreen } from "./full-screen.js";
import { askForHint } from "./hints.js";
import {
  ask,
  hasFlag,
  isPaused,
  isPlayable,
  on,
  phrase,
  state,
  table,
  tell,
  urlOf,
} from "./page.js";
import { enqueue, isBusy, whenSent } from "./queue.js";
import { isReachable } from "./request.js";

const LABELS = {
  undo: "nameUndo",
  redo: "nameRedo",
  restart: "nameRestart",
  finish: "nameFinish",
  pause: "namePause",
  resume: "nameResume",
};

const send = (name, more) => () =>
  enqueue({ name, label: phrase(LABELS[name]), url: urlOf(name), ...more });
/** Sends the command only if the table still offers it at its turn, so an extra press is no error. */
const sendIf = (name) => send(name, { flag: name });
/** While actions wait, the flags are out of date, so the button stays enabled. */
const mayHave = (flag) => () => isPlayable() && (hasFlag(flag) || isBusy());

const COMMANDS = {
  undo: { act: sendIf("undo"), when: mayHave("undo") },
  redo: { act: sendIf("redo"), when: () => isPlayable() && (hasFlag("redo") || undoing) },
  restart: { act: sendIf("restart"), when: mayHave("restart") },
  finish: { act: send("finish") },
  hint: { act: askForHint, when: isPlayable },
  pause: { act: send("pause", { pauses: true }), when: () => isPlayable() && hasFlag("pause") },
  resume: { act: send("resume", { pauses: true }), when: isPaused },
  find: { act: find, when: isPlayable },
  "full-screen": { act: toggleFullScreen },
  "new-deal": { act: () => deal(document.getElementById("new-deal")) },
  "copy-link": { act: copyLink },
  dismiss: { act: ({ button }) => button.closest(".table-notice").remove() },
};

const summary = document.getElementById("summary");
let undoing = false;
let dealing = false;
let finding = false;

export function run(name, options = {}) {
  const { act, when = () => true } = COMMANDS[name];
  if (!when()) return;
  summary?.remove();
  act(options);
}

export function openDialog(id) {
  document.getElementById(id).showModal();
}

async function find(options) {
  if (finding) return;
  finding = true;
  const finder = await loadExtra("finder");
  finding = false;
  if (finder) finder.toggle(options);
  else tell(phrase("notLoaded"));
}

async function deal(form) {
  if (dealing) return;
  dealing = true;
  if (!(await mayLeave())) {
    dealing = false;
    return;
  }
  form.elements.version.value = state.dataset.version;
  form.elements.csrfmiddlewaretoken.value = csrfToken();
  keepFullScreen();
  form.submit();
  // If the player stops the new page from loading, the button must work again.
  setTimeout(() => (dealing = false), 2000);
}

async function mayLeave() {
  let trouble = await whenSent();
  if (!trouble && hasFlag("losable") && !(await ask("give-up"))) return false;
  // Ask first, because a form that cannot be sent would end on the browser's own error page.
  if (!trouble && !(await isReachable())) trouble = "offline";
  if (trouble) tell(phrase(trouble === "offline" ? "noDeal" : trouble));
  return !trouble;
}

async function copyLink() {
  const link = document.getElementById("challenge-link");
  if (!(await copy(link))) return;
  link.closest("dialog").close();
  tell(phrase("copied"));
}

function refresh() {
  document.getElementById("move-count").textContent = state.dataset.moveCount;
  document.getElementById("score")?.replaceChildren(state.dataset.score ?? "");
  for (const button of table.querySelectorAll(":is(.toolbar, .notices) [data-command]")) {
    const { when = () => true } = COMMANDS[button.dataset.command];
    button.setAttribute("aria-disabled", !when());
  }
}

function closeMenus() {
  for (const menu of table.querySelectorAll(".menu[open]")) {
    if (menu.contains(document.activeElement)) menu.firstElementChild.focus();
    menu.open = false;
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-command], [data-dialog], [data-action-url]");
  if (!button) return;
  const { command, dialog, actionUrl, values = "{}" } = button.dataset;
  closeMenus();
  if (command) run(command, { button });
  if (dialog) openDialog(dialog);
  if (actionUrl) {
    const label = (button.firstElementChild ?? button).textContent.trim();
    enqueue({ label, url: actionUrl, values: JSON.parse(values) });
  }
});

document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-deals]")) return;
  event.preventDefault();
  closeMenus();
  deal(event.target);
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && closeMenus());

on("acted", ({ action }) => {
  summary?.remove();
  undoing ||= action.name === "undo";
  refresh();
});
on("idle", () => {
  undoing = false;
  refresh();
});
on("settled", refresh);
on("pausing", refresh);
refresh();
