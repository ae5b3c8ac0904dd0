// Live status. It asks only while the table is idle, and any action drops the question.

import { post } from "../shared/http.js";
import { announce, ask, isPlayable, on, state } from "../table/page.js";
import { isBusy } from "../table/queue.js";

/** A player in full flow is not asked about after every move. */
const LULL_MS = 120;
const POLL_MS = [100, 150, 250, 400, 700];
const WITHOUT_WORKER_MS = 5000;

const strip = document.getElementById("live");
const wording = (name) => document.getElementById(`live-${name}`).content.cloneNode(true);
let question = null;
/** The version whose status is on show for good. */
let answered = null;
let agreed = false;
let spoken = "";

function drop() {
  question?.abort();
  question = null;
}

function refresh() {
  if (!isPlayable() || strip.hidden) {
    drop();
    answered = null;
    show("");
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
    const answer = await fetchStatus(version, signal);
    if (signal.aborted) return;
    show(answer ?? "");
    const { then } = answer?.dataset ?? {};
    pause = { soon: POLL_MS[tries] ?? POLL_MS.at(-1), later: WITHOUT_WORKER_MS }[then];
    if (then === "rest") answered = version;
  }
  question = null;
}

async function fetchStatus(version, signal) {
  const fields = { version, agreed: agreed ? "yes" : "" };
  const { ok, status, text } = await post(strip.dataset.url, fields, { signal });
  if (status === 429) {
    return Object.assign(document.createElement("p"), {
      className: "standing",
      textContent: text,
      title: text,
    });
  }
  if (!ok) return wording("unreachable").firstElementChild;
  return Object.assign(document.createElement("template"), { innerHTML: text }).content
    .firstElementChild;
}

function show(content) {
  if (content.isEqualNode?.(strip.firstElementChild)) return;
  const hadFocus = strip.contains(document.activeElement);
  strip.replaceChildren(content);
  if (hadFocus) strip.focus();
  // Only a change is worth saying after every move.
  const words = strip.querySelector("[data-spoken]")?.textContent;
  if (words && words !== spoken) {
    spoken = words;
    announce(words);
  }
}

strip.addEventListener("click", async ({ target }) => {
  if (!target.closest("[data-agree]")) return;
  agreed = await ask("consent");
  refresh();
});

document.addEventListener("change", ({ target }) => {
  if (target.name !== "live_status") return;
  strip.hidden = !target.checked;
  document.documentElement.toggleAttribute("data-live-status", target.checked);
  if (strip.hidden) refresh();
  else show(wording("checking"));
});

on("acted", drop);
on("changed", () => {
  drop();
  const lasting = strip.querySelector('[data-answer="suspended"], [data-answer="unavailable"]');
  if (!lasting) show(wording("checking"));
  refresh();
});
on("settled", refresh);
on("idle", refresh);
refresh();
