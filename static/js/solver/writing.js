// A draft as text, in the usual form that the server reads and writes.

import { CELL, FOUNDATION, STOCK, TABLEAU, WASTE } from "./draft.js";

export function textOf(draft) {
  if (draft.isEmpty) return "";
  const cards = ({ name }) => draft.piles[name].cards;
  const lines = [
    ...(draft.game.passes ? [["Pass:", draft.pass]] : []),
    ...(draft.isInRows ? rowLines(draft) : pileLines(draft)),
    ...draft.places(STOCK).map((place) => ["Talon:", ...cards(place)]),
    ...draft.places(WASTE).map((place) => ["Waste:", ...withTheGone(draft, cards(place))]),
  ];
  return lines.map((words) => `${words.join(" ")}\n`).join("");
}

function marked({ cards, down }) {
  return cards.map((code, depth) => (depth < down ? `<${code}>` : code));
}

function pileLines(draft) {
  const homes = draft.places(FOUNDATION).flatMap(({ name, suit, whole }) => {
    const top = draft.piles[name].cards.at(-1);
    if (top) return [`${top[1]}-${top[0]}`];
    return whole ? [] : [`${draft.suits[suit][0][1]}-0`];
  });
  const cells = draft.places(CELL).map(({ name }) => draft.piles[name].cards[0] ?? "-");
  return [
    ["Foundations:", ...homes],
    ...(cells.length ? [["Freecells:", ...cells]] : []),
    ...draft.places(TABLEAU).map(({ name }) => [":", ...marked(draft.piles[name])]),
  ];
}

/** As they lie on the table. Where cards may be face down, the places are wider. */
function rowLines(draft) {
  const half = draft.game.hides ? 3 : 2;
  return draft.game.rows.map((row) => {
    let [line, across] = ["", 0];
    for (const [gap, name] of row) {
      const pile = draft.piles[name];
      across += gap;
      line = line.padEnd(half * across - pile.down) + (marked(pile)[0] ?? "--");
      across += 2;
    }
    return [line];
  });
}

/** Where cards leave by the waste, those that have gone lie under the ones that were entered. */
function withTheGone(draft, waste) {
  return draft.game.discards || !waste.length ? waste : [...draft.gone, ...waste];
}
