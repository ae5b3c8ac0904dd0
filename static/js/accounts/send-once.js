// A double click sends a form once. The second would use a link or a password that the first has
// just used up, and the browser would show only that refusal.

/** After this long a second press is meant, because the first got no answer. */
const PATIENCE_MS = 5000;
let sentAt = -Infinity;

document.addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt < PATIENCE_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});

// Back can show this page again just as it was left.
window.addEventListener("pageshow", ({ persisted }) => {
  if (persisted) sentAt = -Infinity;
});
