// A daily's table stops saying "Ranked" when its ranking closes, or a program plays in it.

import { hasFlag, isPlayable, on, phrase, table, tell } from "./page.js";
import { reportPresent } from "./presence.js";

/** The page asks a little after ranking closes, so that it has closed by the server's clock too. */
const MARGIN_MS = 500;

let wasRanked = hasFlag("ranked");

on("settled", () => {
  if (!wasRanked || hasFlag("ranked")) return;
  wasRanked = false;
  for (const part of table.querySelectorAll("[data-ranked]")) {
    part.hidden = part.dataset.ranked === "yes";
  }
  if (isPlayable()) tell(phrase("unranked"));
});

if (table.dataset.closesIn) setTimeout(reportPresent, table.dataset.closesIn * 1000 + MARGIN_MS);
