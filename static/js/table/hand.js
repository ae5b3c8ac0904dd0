// Joins the pointer, the cursor and the hand of ../board/ to the table's queue of actions.

import { Cursor } from "../board/cursor.js";
import { Hand } from "../board/hand.js";
import { watchPointer } from "../board/pointer.js";
import { canLift, click, drop, isUnknown, targetsOf, turnStock } from "./gestures.js";
import { announce, board, isPlayable, on, phrase, pileName, table, tell } from "./page.js";
import { isBusy } from "./queue.js";

export const cursor = new Cursor(board, phrase("board"));
export const hand = new Hand(board, {
  isPlayable,
  isBusy,
  autoplays: () => "autoplay" in table.dataset,
  canLift,
  targetsOf,
  isUnknown,
  click,
  drop,
  turnStock,
  phrase,
  pileName,
  tell,
  announce,
});

watchPointer(hand);
on("acted", () => hand.release());
on("settled", () => hand.keepHold());
