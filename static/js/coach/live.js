// Live status. It asks only while the table is idle, and any action drops the question.

import { post } from "../shared/http.js";
import { announce, ask, isPlayable, on, state } from "../table/page.js";
import { isBusy } from "../table/queue.js";

/** A player in full flow is not asked about after every move. */
const LULL_MS = 120;
const POLL_MS = [100, 150, 250, 400, 700];
const WITHOUT_WORKER_MS = 5000;
/** The chance is read aloud only once it has moved by so many points. */
const WORTH_SAYING = 20;
const SETTINGS = ["live_status", "live_chance", "no_peek"];

const strip = document.getElementById("live");
const wording = (name) =>
  document.getElementById(`live-${name}`).content.firstElementChild.cloneNode(true);
const isOn = (setting) => document.querySelector(`[data-saves] [name="${setting}"]`).checked;
let question = null;
/** The version whose status is on show for good. */
let answered = null;
let agreed = false;
let spoken = "";
let spokenBar = -Infinity;

function drop() {
  question?.abort();
  question = null;
}

function refresh() {
  if (!isPlayable() || strip.hidden) {
    drop();
    answered = null;
    show([]);
  } else if (!question && !isBusy() && answered !== state.dataset.version) {
    question = new AbortController();
    follow(question.signal);
  }
}

async function follow(signal) {
  const { version } = state.dataset;
  let pause = LULL_MS;
  for (let tries = 0; pause; tries += 1) {
    await new Promise((wake) => setTimeout(wake, pause));
    const parts = await fetchStatus(version, signal);
    if (signal.aborted) return;
    show(parts);
    const { then } = parts[0]?.dataset ?? {};
    pause = { soon: POLL_MS[tries] ?? POLL_MS.at(-1), later: WITHOUT_WORKER_MS }[then];
    if (then === "rest") answered = version;
  }
  question = null;
}

/** Resolves to the verdict, the chance, both or neither. */
async function fetchStatus(version, signal) {
  const fields = { version, agreed: agreed ? "yes" : "" };
  const { ok, status, text } = await post(strip.dataset.url, fields, { signal });
  if (status === 429) {
    const refusal = { className: "standing", textContent: text, title: text };
    return [Object.assign(document.createElement("p"), refusal)];
  }
  if (!ok) return [wording("unreachable")];
  return [
    ...Object.assign(document.createElement("template"), { innerHTML: text }).content.children,
  ];
}

/** A part that has not changed stays in the page, so that its button keeps a press or the focus. */
function show(parts) {
  const hadFocus = strip.contains(document.activeElement);
  const before = [...strip.children];
  for (const [index, part] of parts.entries()) {
    const old = before[index];
    if (!old) strip.append(part);
    else if (old.matches(".chance") && part.matches(".chance:not([data-bar])")) wait(old, part);
    else if (old.innerHTML !== part.innerHTML) old.replaceWith(part);
  }
  for (const old of before.slice(parts.length)) old.remove();
  if (hadFocus && !strip.contains(document.activeElement)) strip.focus();
  speak();
}

/** Until the new chance comes, the bar keeps its length but is dimmed and has no figure. */
function wait(chance, pending) {
  delete chance.dataset.bar;
  chance.querySelector("b").textContent = pending?.querySelector("b").textContent ?? "…";
}

/** Only a change is worth saying after every move. */
function speak() {
  const words = strip.querySelector("[data-spoken]")?.textContent;
  if (words && words !== spoken) {
    spoken = words;
    announce(words);
  }
  const chance = strip.querySelector("[data-bar]");
  if (chance && Math.abs(chance.dataset.bar - spokenBar) >= WORTH_SAYING) {
    spokenBar = chance.dataset.bar;
    const [name, figure] = [".name > span", "b"].map((part) => chance.querySelector(part));
    announce(`${name.textContent}: ${figure.textContent}`);
  }
}

strip.addEventListener("click", async ({ target }) => {
  if (!target.closest("[data-agree]")) return;
  agreed = await ask("consent");
  refresh();
});

document.addEventListener("change", ({ target }) => {
  if (!SETTINGS.includes(target.name)) return;
  strip.hidden = !(isOn("live_status") || isOn("live_chance"));
  document.documentElement.toggleAttribute("data-live-status", !strip.hidden);
  // The strip is asked for again once the setting has been saved.
  drop();
  answered = null;
  show(strip.hidden ? [] : [wording("checking")]);
});

on("acted", drop);
on("changed", () => {
  drop();
  const lasting = strip.querySelector('[data-answer="suspended"], [data-answer="unavailable"]');
  const chance = strip.querySelector(".chance");
  if (chance) wait(chance);
  if (!lasting && !chance) show([wording("checking")]);
  else if (!lasting && chance.previousElementSibling) show([wording("checking"), chance]);
  refresh();
});
on("settled", refresh);
on("idle", refresh);
refresh();
