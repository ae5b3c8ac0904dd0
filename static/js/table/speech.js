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
  const played = carried.filter(({ pile }) => pile !== "w");
  const more = played.length - MOST_NAMED;
  return [
    ...played
      .slice(0, MOST_NAMED)
      .map(({ card, pile }) => phrase("moved", { card: cardName(card), pile: pileName(pile) })),
    ...(more > 0 ? [phrase("more", { count: more })] : []),
    ...turned.slice(0, MOST_NAMED).map((card) => phrase("turned", { card: cardName(card) })),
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
