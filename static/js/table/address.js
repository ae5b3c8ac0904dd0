// Makes Reload and Back come back to this very game, with or without a connection.

import { hasFlag, on, state, table } from "./page.js";

// A bookmark made at the table names the game of that day. Once that is over, it means "play".
const isBookmark = location.search && !history.state && !document.referrer;
const isOver = state.dataset.status !== "playing";

/** Until the first move, a deal's link gives the same cards as it is, and is better to pass on. */
function nameGame() {
  const isNamed = location.href.endsWith(table.dataset.address) && history.state;
  if (!isNamed && (hasFlag("begun") || !location.pathname.includes("/deal/") || location.search)) {
    history.replaceState({ atTable: true }, "", table.dataset.address);
  }
}

if (isBookmark && isOver && location.pathname !== table.dataset.url) {
  location.replace(location.pathname);
} else {
  nameGame();
  on("changed", nameGame);
}

// A browser offers this only over HTTPS or on localhost, and a private window may refuse it.
navigator.serviceWorker?.register(table.dataset.worker).catch(() => null);
