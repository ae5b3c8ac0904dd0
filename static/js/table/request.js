// Posts to the table's views, and tells the server's verdict from a failure to reach it.

import { post, request } from "../shared/http.js";

/** With no table in it, a 200 is someone else's page, such as a hotel's login. 0 is no answer. */
const UNREACHED = [0, 200, 502, 504];

/** Waits before another try, longer each time, up to the last of `pauses`. */
export function backOff(pauses, tries) {
  return new Promise((wake) => setTimeout(wake, pauses[tries] ?? pauses.at(-1)));
}

/**
 * Resolves to `ok`, and the table's `state` element or a plain `text` if one came. If the server
 * did not judge the request, it is worth sending again, and `trouble` names the banner to show.
 */
export async function postToTable(url, fields) {
  const answer = await post(url, fields);
  const type = answer.headers.get("Content-Type") ?? "";
  const parsed = document.createElement("template");
  if (type.startsWith("text/html")) parsed.innerHTML = answer.text;
  const state = parsed.content.querySelector(".state");
  return {
    ok: answer.ok,
    trouble: state ? "" : troubleOf(answer),
    state,
    text: type.startsWith("text/plain") ? answer.text : "",
  };
}

export async function isReachable() {
  const { status } = await request("/healthz", { cache: "no-store" });
  return ![0, 502, 504].includes(status);
}

function troubleOf({ status, headers }) {
  if (UNREACHED.includes(status)) return "offline";
  if (status === 503) return headers.get("Solitaire-Cause") ?? "away";
  return headers.get("Solitaire-Denied") ?? (status === 403 ? "outdated" : "");
}
