// Closes a menu, or a dialog marked data-light, when the player presses outside it. Newer browsers
// can do that with popover and closedby, but Safari 16 has neither.

const openMenus = () => [...document.querySelectorAll("details.menu[open]")];

function closeMenus(keeps = () => false) {
  for (const menu of openMenus()) if (!keeps(menu)) menu.open = false;
}

// The press goes on to whatever is under it, so another button needs no second click.
addEventListener("pointerdown", ({ target }) => closeMenus((menu) => menu.contains(target)));

// Safari gives the focus of a clicked button to an ancestor, which is not leaving the menu.
addEventListener("focusin", ({ target }) =>
  closeMenus((menu) => menu.contains(target) || target.contains?.(menu)),
);

addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  openMenus()[0]?.querySelector("summary").focus();
  closeMenus();
});

// Back would otherwise bring the page back with its menu open.
addEventListener("pagehide", () => closeMenus());

for (const summary of document.querySelectorAll("summary[aria-expanded]")) {
  const menu = summary.parentElement;
  menu.addEventListener("toggle", () => summary.setAttribute("aria-expanded", menu.open));
}

function isOnBackdrop({ target, currentTarget: dialog, clientX: x, clientY: y }) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (x < left || x > right || y < top || y > bottom);
}

for (const dialog of document.querySelectorAll("dialog[data-light]")) {
  // Selecting text may end outside the dialog, so the press must have begun there too.
  let beganOutside = false;
  dialog.addEventListener("pointerdown", (event) => (beganOutside = isOnBackdrop(event)));
  dialog.addEventListener("click", (event) => {
    if (beganOutside && isOnBackdrop(event)) dialog.close();
  });
}
