// The editor's keyboard: one tab stop for a grid of buttons, and cards typed as rank and suit.

/** Makes this button the one that Tab reaches in its grid. */
export function setTabStop(grid, button) {
  for (const other of grid.querySelectorAll('[tabindex="0"]')) other.tabIndex = -1;
  button.tabIndex = 0;
}

const buttonsOf = (line) => [...line.querySelectorAll("button")];

/** The first of the buttons that lie most nearly above or below this one. */
function nearest(buttons, from) {
  const left = (button) => button.getBoundingClientRect().left;
  const away = buttons.map((button) => Math.round(Math.abs(left(button) - left(from))));
  return buttons[away.indexOf(Math.min(...away))];
}

/** `lines` selects the grid's lines of buttons, and `isUpright` says which way one runs. */
export function allowArrows(grid, lines, isUpright) {
  grid.addEventListener("focusin", ({ target }) => setTabStop(grid, target));
  grid.addEventListener("keydown", (event) => {
    const line = event.target.closest(lines);
    if (!line || event.altKey || event.ctrlKey || event.metaKey) return;
    const all = [...grid.querySelectorAll(lines)];
    const index = buttonsOf(line).indexOf(event.target);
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
    if (axis === "index") return pick(buttonsOf(line), index + step).focus();
    const next = pick(all, all.indexOf(line) + step);
    if (next === line) return;
    const buttons = buttonsOf(next);
    const isAcross = !isUpright(line) && !isUpright(next);
    (isAcross ? nearest(buttons, event.target) : pick(buttons, index)).focus();
  });
}

/**
 * Returns a function that takes each key, and gives a card's code once one has been typed.
 * Its second argument is the letter of the suit, in a game that has only one.
 */
export function cardTyper(codes) {
  let typed = "";
  return (key, onlySuit = "") => {
    if (key.length !== 1) return null;
    typed = (typed + key.toUpperCase()).slice(-3);
    // A 1 may be the start of a 10.
    const code = [typed, ...(key === "1" ? [] : [typed + onlySuit])]
      .map((text) => text.replace("10", "T").replace(/(^|\D)1(?=\D$)/, "$1A"))
      .map((text) => text.slice(-2))
      .find((each) => codes.includes(each));
    if (!code) return null;
    typed = "";
    return code;
  };
}
