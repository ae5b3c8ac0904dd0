// Makes Reload and Back come back to this very game, with or without a connection.

import { hasFlag, on, state, table } from "./page.js";

// A bookmark holds the ID of the game in which it was made. If that game is over, start the next.
const isBookmark = location.search && !history.state && !document.referrer;
const isOver = state.dataset.status !== "playing";

/** Puts the game's ID in the address. A deal's link is left until the first move, to be shared. */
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

// The worker shows our page for no connection.
// A browser offers one only over HTTPS or on localhost, and a private window may refuse it.
navigator.serviceWorker?.register(table.dataset.worker).catch(() => null);
