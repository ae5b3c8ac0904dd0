// The admin's Pools page: keeps its figures live, and says so when they are not.

import { request } from "./shared/http.js";

const EVERY_MS = 2000;
const PATIENCE_MS = 5000;

const trouble = document.getElementById("trouble");

function showTrouble(kind) {
  for (const note of trouble.children) note.hidden = note.dataset.kind !== kind;
  document.getElementById("signs").hidden = Boolean(kind);
  document.body.classList.toggle("outdated", Boolean(kind));
}

function showFigures(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html");
  // Logging in again changes this token, and without it Save would be refused.
  const { value } = fresh.querySelector("[name=csrfmiddlewaretoken]");
  for (const field of document.querySelectorAll("[name=csrfmiddlewaretoken]")) field.value = value;
  for (const part of fresh.querySelectorAll("[id]")) {
    const old = document.getElementById(part.id);
    // A part that has not changed is left alone, so that a link in it keeps the focus.
    if (old && old.innerHTML !== part.innerHTML) old.replaceChildren(...part.childNodes);
  }
}

/** Resolves to the kind of trouble, if there is any. */
async function refresh() {
  try {
    const answer = await request(trouble.dataset.url, { timeout: PATIENCE_MS, redirect: "manual" });
    if (answer.type === "opaqueredirect") return "logged-out";
    if (answer.status === 403) return "forbidden";
    if (!answer.ok) return "down";
    showFigures(answer.text);
    return "";
  } catch {
    // The page that came is not ours.
    return "down";
  }
}

async function keepLive() {
  showTrouble(await refresh());
  setTimeout(keepLive, EVERY_MS);
}

setTimeout(keepLive, EVERY_MS);

// Enter presses a form's first button, which here runs an action and drops what was typed.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input[name$='-target']")) return;
  event.preventDefault();
  event.target.form.elements._save.click();
});
