// The editor's keyboard: one tab stop for a grid of buttons, and cards typed as rank and suit.

/** Makes this button the one that Tab reaches in its grid. */
export function setTabStop(grid, button) {
  for (const other of grid.querySelectorAll('[tabindex="0"]')) other.tabIndex = -1;
  button.tabIndex = 0;
}

/** `lines` selects the grid's lines of buttons, and `isUpright` says which way one runs. */
export function allowArrows(grid, lines, isUpright) {
  grid.addEventListener("focusin", ({ target }) => setTabStop(grid, target));
  grid.addEventListener("keydown", (event) => {
    const line = event.target.closest(lines);
    if (!line || event.altKey || event.ctrlKey || event.metaKey) return;
    const all = [...grid.querySelectorAll(lines)];
    const index = [...line.children].indexOf(event.target);
    const [across, down] = isUpright(line) ? ["line", "index"] : ["index", "line"];
    const [axis, step] =
      {
        ArrowLeft: [across, -1],
        ArrowRight: [across, 1],
        ArrowUp: [down, -1],
        ArrowDown: [down, 1],
        Home: ["index", -Infinity],
        End: ["index", Infinity],
      }[event.key] ?? [];
    if (!axis) return;
    event.preventDefault();
    const pick = (list, at) => list[Math.max(0, Math.min(at, list.length - 1))];
    const next = axis === "line" ? pick(all, all.indexOf(line) + step) : line;
    pick(next.children, axis === "index" ? index + step : index).focus();
  });
}

/** Returns a function that takes each key, and gives a card's code once one has been typed. */
export function cardTyper(codes) {
  let typed = "";
  return (key) => {
    if (key.length !== 1) return null;
    typed = (typed + key.toUpperCase()).slice(-3);
    const code = typed
      .replace("10", "T")
      .replace(/(^|\D)1(?=\D$)/, "$1A")
      .slice(-2);
    if (!codes.includes(code)) return null;
    typed = "";
    return code;
  };
}
