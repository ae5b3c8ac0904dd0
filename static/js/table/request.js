// One POST through htmx, and the pause before another.

const TIMEOUT_MS = 10_000;
/** No answer at all, or a proxy's word that the site is away for a moment. */
const PASSING = [0, 502, 503, 504];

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

/** Resolves to `ok`, `lost` (worth sending again), and the table's `state` or a `text` if one came. */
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

function read(xhr) {
  const type = xhr.getResponseHeader("Content-Type") ?? "";
  const parsed = document.createElement("template");
  if (type.startsWith("text/html")) parsed.innerHTML = xhr.responseText;
  return {
    ok: xhr.status >= 200 && xhr.status < 300,
    lost: PASSING.includes(xhr.status),
    state: parsed.content.querySelector(".state"),
    text: type.startsWith("text/plain") ? xhr.responseText : "",
  };
}
