// Every request that the script waits for goes through here. htmx sends those that markup asks for.

const TIMEOUT_MS = 10_000;

/** The cookie comes first, because logging in on another tab outdates the token in this page. */
export function csrfToken() {
  const cookie = document.cookie.match(/(?:^|; )csrftoken=([^;]*)/);
  return cookie?.[1] ?? document.querySelector('[name="csrfmiddlewaretoken"]').value;
}

/**
 * Resolves to the answer's `ok`, `status`, `type`, `headers` and `text`, and never rejects.
 * The status is 0 if the whole answer did not come within `timeout` ms. Other options are fetch's.
 */
export async function request(url, { timeout = TIMEOUT_MS, signal, ...options } = {}) {
  // AbortSignal.any would join the two signals, but is too new for Safari 16.
  const stopper = new AbortController();
  const stop = () => stopper.abort();
  const timer = setTimeout(stop, timeout);
  signal?.addEventListener("abort", stop);
  if (signal?.aborted) stop();
  try {
    const response = await fetch(url, { ...options, signal: stopper.signal });
    const { ok, status, type, headers } = response;
    return { ok, status, type, headers, text: await response.text() };
  } catch {
    return { ok: false, status: 0, type: "error", headers: new Headers(), text: "" };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  }
}

/** Posts a FormData, or the fields of an object. Resolves as `request` does. */
export function post(url, fields, options) {
  // With htmx's header, the server gives an error as a sentence instead of a whole page.
  const headers = { "X-CSRFToken": csrfToken(), "HX-Request": "true" };
  const body = fields instanceof FormData ? fields : encode(fields);
  return request(url, { ...options, method: "POST", headers, body });
}

/** As in htmx, a list repeats its field and an object is sent as JSON. */
function encode(fields) {
  const text = (value) => (typeof value === "object" ? JSON.stringify(value) : value);
  return new URLSearchParams(
    Object.entries(fields).flatMap(([name, value]) =>
      [value].flat().map((each) => [name, text(each)]),
    ),
  );
}
