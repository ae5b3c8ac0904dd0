// Where cards rest, whatever an animation or a drag is doing to them.

/** A card's height, in widths. */
export const CARD_SHAPE = 1.4;

export const isFanned = (pile) => pile.dataset.pile.startsWith("t");

/** The box of a card or pile in the layout, in the window's coordinates. */
export function restingBox(element) {
  const origin = element.offsetParent.getBoundingClientRect();
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = element;
  return new DOMRect(origin.x + offsetLeft, origin.y + offsetTop, offsetWidth, offsetHeight);
}

/** Whether another card lies on this one, on a board where cards overlap. */
export function isCovered(card) {
  const tableau = card.closest(".tableau");
  if (!tableau) return Boolean(card.nextElementSibling);
  const { x, y, width } = restingBox(card.parentElement);
  return [...tableau.querySelectorAll(".pile:not(:empty)")]
    .map(restingBox)
    .some((other) => other.y > y && Math.abs(other.x - x) < 0.75 * width);
}

export function contains(box, x, y) {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

export function overlap(a, b) {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** The pile and card at a point. A card in flight counts as landed, so haste hits no wrong one. */
export function hit(root, x, y) {
  const spread = root.querySelector(".spread");
  const piles = spread ? [spread] : [...root.querySelectorAll("[data-pile]")];
  // Where piles overlap, the later one lies on top, unless its card has gone.
  const under = piles.filter((each) => contains(restingBox(each), x, y));
  const pile = under.findLast((each) => each.children.length) ?? under[0];
  const card = pile && [...pile.children].findLast((each) => contains(restingBox(each), x, y));
  return { pile, card };
}
