// Tells a screen reader what has happened, and keeps the focus on something that is there.

import { cursor } from "./hand.js";
import { announce, cardName, on, phrase, pileName, state } from "./page.js";

const MOST_NAMED = 4;
const SPOKEN = ["undo", "resume"];

function sentences({ moves, carried, turned, answered, before }) {
  if (SPOKEN.includes(answered?.name)) {
    const done = before.version !== state.dataset.version || answered.name === "resume";
    return done ? [phrase(answered.name)] : [];
  }
  if (moves[0]?.target === "s") return [phrase("redealt")];
  const played = carried.filter(
    ({ card, pile, follows }) => !follows && (pile !== "w" || !turned.includes(card)),
  );
  const finished = new Set(carried.filter(({ follows }) => follows).map(({ pile }) => pile));
  // Every card of a dealt row is named, with its pile.
  const isRow = moves[0]?.target === "t";
  const named = isRow ? played : played.slice(0, MOST_NAMED);
  const shown = turned.filter((each) => !(isRow && carried.some(({ card }) => card === each)));
  const more = played.length - named.length;
  return [
    ...named.map(({ card, pile }) =>
      phrase("moved", { card: cardName(card), pile: pileName(pile) }),
    ),
    ...(more > 0 ? [phrase("more", { count: more })] : []),
    ...[...finished].map((pile) => phrase("finished", { pile: pileName(pile) })),
    ...shown.slice(0, MOST_NAMED).map((card) => phrase("turned", { card: cardName(card) })),
  ];
}

function noticeText() {
  const parts = state.querySelectorAll(".notices :is(h2, h2 + p, .finish)");
  return [...parts].map((part) => part.textContent).join(". ");
}

let focusWasInNotice = false;
document.addEventListener("focusin", ({ target }) => {
  focusWasInNotice = Boolean(target.closest(".notices")) && target.matches(":focus-visible");
});

on("settled", (event) => {
  const { notice } = state.dataset;
  const isNew = notice !== event.before.notice;
  const text = [...sentences(event), isNew ? noticeText() : ""].join(" ").trim();
  if (text) announce(text);
  const heading = state.querySelector('.notices [tabindex="-1"], .notices [data-command="resume"]');
  if (isNew && heading) heading.focus();
  else if (focusWasInNotice && document.activeElement === document.body) cursor.focus();
});

on("pausing", ({ hadFocus }) => {
  const resume = state.querySelector('.notices [data-command="resume"]');
  if (resume) resume.focus();
  else if (hadFocus) cursor.focus();
});
