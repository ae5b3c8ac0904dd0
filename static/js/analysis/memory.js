// What outlasts a reload: the place in the address, and the other lines in this tab's storage.

let addressTimer = null;

/** `place` has the fields `move` and `line`. */
export function keepInAddress(place) {
  const url = new URL(location);
  url.searchParams.set("move", place.move);
  if (place.line) url.searchParams.set("line", place.line);
  else url.searchParams.delete("line");
  clearTimeout(addressTimer);
  try {
    history.replaceState(history.state, "", url);
  } catch {
    // Browsers refuse or ignore a change of address when there have been many in a short time.
  }
  if (location.href !== url.href) addressTimer = setTimeout(keepInAddress, 1000, place);
}

/** The address of what is analysed, without the place in it. */
export function subjectUrl() {
  const url = new URL(location);
  for (const name of ["move", "line"]) url.searchParams.delete(name);
  return url.pathname + url.search;
}

/** The lines are kept with their words, so each language has its own. */
function triedKey() {
  return `analysis ${document.documentElement.lang} ${subjectUrl()}`;
}

/** `basis` names the main line, since lines that were tried beside another would not fit it. */
export function keepTried(basis, rows) {
  try {
    sessionStorage.setItem(triedKey(), JSON.stringify({ basis, rows }));
  } catch {
    // With storage blocked or full, the address still keeps the line on show.
  }
}

export function recallTried(basis) {
  try {
    const kept = JSON.parse(sessionStorage.getItem(triedKey()));
    return kept?.basis === basis ? kept.rows : [];
  } catch {
    return [];
  }
}
