// Piles are a Map from a pile's name to its card elements, from bottom to top.
// Nothing here changes the page, or knows whether a move is legal.

export const pileOf = (card) => card.closest("[data-pile]");

/** A card and those above it. */
export function runOf(card) {
  const cards = [...card.parentElement.children];
  return cards.slice(cards.indexOf(card));
}

export function readPiles(root) {
  const piles = [...root.querySelectorAll("[data-pile]")];
  return new Map(piles.map((pile) => [pile.dataset.pile, [...pile.children]]));
}

export function copyPiles(piles) {
  return new Map([...piles].map(([name, cards]) => [name, [...cards]]));
}

/** Moves in the public notation, such as "t3-t7:4 s-w". */
export function parseLine(text = "") {
  return [...text.matchAll(/(\w+)-(\w+)(?::(\d+))?/g)].map(([, source, target, size]) => ({
    source,
    target,
    size: Number(size ?? 1),
  }));
}

/** The single steps of a click on the stock. Its element says where the cards go, and come from. */
export function stockSteps(piles, stock) {
  const { pile: name, dealsTo = "", refillsFrom } = stock.dataset;
  const left = piles.get(name).length;
  if (!left) return (piles.get(refillsFrom) ?? []).map(() => step(refillsFrom, name));
  const targets = dealsTo.split(" ").filter(Boolean);
  if ("needsCards" in stock.dataset && targets.some((pile) => !piles.get(pile).length)) return [];
  return targets.slice(0, left).map((target) => step(name, target));
}

const step = (source, target) => ({ source, target, size: 1 });

/** The pile to which pairs go, in a game that has them. */
export const discardsOf = (root) => root.querySelector("[data-discards]");

/** Whether a move of this board takes the card at its target too. */
export const takesPair = (root, target) => Boolean(discardsOf(root)) && /^[tw]/.test(target);

/** What a move carries from pile to pile on the board `root`. */
export function stepsOf(piles, move, root) {
  const stock = root.querySelector("[data-deals-to]");
  const usesStock = stock && [move.source, move.target].includes(stock.dataset.pile);
  if (usesStock) return stockSteps(piles, stock);
  const discards = discardsOf(root)?.dataset.pile;
  if (!discards) return piles.has(move.target) ? [move] : [];
  const leaving = takesPair(root, move.target) ? [move.source, move.target] : [move.source];
  const areThere = leaving.every((pile) => piles.get(pile).length);
  return areThere ? leaving.map((pile) => step(pile, discards)) : [];
}

/** Makes a step in place, and returns the cards that it carried. */
export function carry(piles, { source, target, size }) {
  const cards = piles.get(source).splice(-size);
  piles.get(target).push(...cards);
  return cards;
}

/** A card's pile, and how many cards come along with it. */
export function locate(piles, card) {
  for (const [source, cards] of piles) {
    if (cards.includes(card)) return { source, size: cards.length - cards.indexOf(card) };
  }
  return null;
}

/** Pairs each wanted card with the one in `piles` that it most likely is. */
export function pairCards(piles, wanted) {
  const free = new Set([...piles.values()].flat());
  const pairs = new Map();
  const same = (card, model) => card?.dataset.card === model.dataset.card;
  const finders = [
    (model, there) => same(there, model) && there,
    (model) => model.dataset.card && [...free].find((card) => same(card, model)),
    (_, there) => there,
    () => [...free].at(-1),
  ];
  for (const find of finders) {
    for (const [name, models] of wanted) {
      for (const [depth, model] of models.entries()) {
        const card = !pairs.has(model) && find(model, piles.get(name)[depth]);
        if (free.delete(card)) pairs.set(model, card);
      }
    }
  }
  return pairs;
}
