// One POST through htmx, and the pause before another.

const TIMEOUT_MS = 10_000;
/** No answer, a page that is not ours such as a hotel's login, or a proxy's word that we are away. */
const UNREACHED = [0, 200, 502, 504];

const senders = document.getElementById("senders");

/** Waits before another try, longer each time, up to the last of `pauses`. */
export function backOff(pauses, tries) {
  return new Promise((wake) => setTimeout(wake, pauses[tries] ?? pauses.at(-1)));
}

/** From the cookie, since logging in on another tab replaces the token. */
export function csrfToken() {
  const cookie = document.cookie.match(/(?:^|; )csrftoken=([^;]*)/);
  return cookie?.[1] ?? document.querySelector('[name="csrfmiddlewaretoken"]').value;
}

/**
 * Resolves to `ok`, and the table's `state` or a `text` if one came. If the request was not judged
 * at all, and so is worth sending again, `trouble` names the cause as connection.js does.
 */
export async function post(url, values) {
  // htmx drops a request whose element is busy or gone, so each has an element of its own.
  const source = senders.appendChild(document.createElement("span"));
  source.setAttribute("hx-request", JSON.stringify({ timeout: TIMEOUT_MS }));
  let xhr;
  source.addEventListener("htmx:afterRequest", ({ detail }) => (xhr = detail.xhr));
  const headers = { "X-CSRFToken": csrfToken() };
  await htmx.ajax("POST", url, { source, values, headers, swap: "none" }).catch(() => null);
  source.remove();
  return read(xhr);
}

export async function isReachable() {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const answer = await fetch("/healthz", { cache: "no-store", signal }).catch(() => null);
  return Boolean(answer) && ![502, 504].includes(answer.status);
}

function read(xhr) {
  const type = xhr.getResponseHeader("Content-Type") ?? "";
  const parsed = document.createElement("template");
  if (type.startsWith("text/html")) parsed.innerHTML = xhr.responseText;
  const state = parsed.content.querySelector(".state");
  return {
    ok: xhr.status >= 200 && xhr.status < 300,
    trouble: state ? "" : troubleOf(xhr),
    state,
    text: type.startsWith("text/plain") ? xhr.responseText : "",
  };
}

function troubleOf(xhr) {
  if (UNREACHED.includes(xhr.status)) return "offline";
  if (xhr.status === 503) return xhr.getResponseHeader("Solitaire-Cause") ?? "away";
  return xhr.getResponseHeader("Solitaire-Denied") ?? (xhr.status === 403 ? "outdated" : "");
}
