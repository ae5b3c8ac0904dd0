// Keeps a challenge's page current, and counts a race down.

import { csrfToken, request } from "../shared/http.js";

/** The form is sent a little late, so that the race has started by the server's clock too. */
const MARGIN_MS = 150;
/** A page that wakes up later than this after the start leaves it to its player to press Play. */
const LATE_MS = 3000;

const page = document.getElementById("challenge");
const form = document.getElementById("act");
const trouble = document.getElementById("trouble");
let { digest, againIn } = page.dataset;
let startsAt = null;
let asking = false;
let leaving = false;
let timer;

function noteStart(seconds) {
  if (seconds > 0 && document.getElementById("countdown")) startsAt ??= Date.now() + seconds * 1000;
}

function tick() {
  if (startsAt === null) return;
  const left = startsAt - Date.now();
  const shown = String(Math.max(Math.ceil(left / 1000), 0));
  const face = document.getElementById("countdown");
  if (face && face.textContent !== shown) face.textContent = shown;
  if (left > -MARGIN_MS) return;
  startsAt = null;
  // A clock must not start on a page that nobody is looking at, or end on the browser's error page.
  if (document.hidden || left < -LATE_MS || !trouble.hidden) return;
  leaving = true;
  form.elements.csrfmiddlewaretoken.value = csrfToken();
  form.submit();
  setTimeout(() => (leaving = false), LATE_MS);
}

/** Replaces a part, and keeps the focus on the control that does the same. */
function replace(id, html) {
  const part = document.getElementById(id);
  const next = Object.assign(document.createElement("div"), { innerHTML: html });
  if (part.innerHTML === next.innerHTML) return;
  const focused = part.contains(document.activeElement) && document.activeElement.outerHTML;
  part.replaceChildren(...next.childNodes);
  if (focused)
    [...part.querySelectorAll("a, button")].find((each) => each.outerHTML === focused)?.focus();
}

async function ask() {
  clearTimeout(timer);
  if (asking || document.hidden) return;
  asking = true;
  const answer = await request(`${page.dataset.url}?digest=${digest}`, { redirect: "manual" });
  asking = false;
  // Logged out, or no longer in the club: the page itself says which.
  if (answer.status === 404 || answer.type === "opaqueredirect") return location.reload();
  trouble.hidden = answer.ok || leaving;
  if (answer.ok && !leaving) {
    const live = JSON.parse(answer.text);
    for (const [id, html] of Object.entries(live.html)) replace(id, html);
    [digest, againIn] = [live.digest, live.again_in];
    noteStart(live.starts_in);
    tick();
  }
  timer = setTimeout(ask, againIn * 1000);
}

noteStart(Number(page.dataset.startsIn));
tick();
setInterval(tick, 100);
document.addEventListener("visibilitychange", ask);
addEventListener("pageshow", ({ persisted }) => persisted && ask());
timer = setTimeout(ask, againIn * 1000);
