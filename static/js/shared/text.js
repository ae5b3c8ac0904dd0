// Puts values and times into text for the player.

/** Fills in the names in braces. */
export function fill(sentence, parts) {
  return sentence.replace(/\{(\w+)\}/g, (_, part) => parts[part]);
}

/** Writes a time as 4:05 or 1:04:05, the same as games/durations.py. */
export function clockText(ms) {
  const [hours, minutes, seconds] = [ms / 3.6e6, (ms / 6e4) % 60, (ms / 1e3) % 60].map(Math.floor);
  const two = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds)}`;
}
