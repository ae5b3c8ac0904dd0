"""An exhaustive search over the rules core, and small positions that it can decide."""

import heapq
from dataclasses import replace
from itertools import count
from random import Random

from games.rules import (
    DECK,
    FOUNDATION,
    TABLEAU,
    VARIANTS,
    Position,
    apply,
    card_of,
    finish,
    legal_moves,
    replay,
)

#: The other families have endgames and exhaustive searches of their own.
BUILDING = {slug: rules for slug, rules in VARIANTS.items() if rules.family == "building"}


def winnable(position, limit):
    """True, False, or None if there are more than `limit` positions to look at.

    Every legal move is tried. The order favours progress, which only finds wins sooner.
    """
    seen, order = set(), count()
    pending = [(0, 0, position, None)]
    while pending:
        _, _, current, move = heapq.heappop(pending)
        current = apply(current, move) if move else current
        if (key := shape(current)) in seen:
            continue
        if replay(current, finish(current)).won:
            return True
        seen.add(key)
        if len(seen) > limit:
            return None
        cost = _disorder(current)
        for move in legal_moves(current):
            heapq.heappush(pending, (cost + _guess(current, move), next(order), current, move))
    return False


def shape(position):
    """The position, whichever pile or cell is which."""
    piles = tuple(sorted(zip(position.tableau, position.hidden, strict=True)))
    cells = tuple(sorted(filter(None, position.cells)))
    return piles, cells, position.foundations, position.stock, position.waste


def _disorder(position):
    cost = len(position.waste) + len(position.stock) - sum(position.foundations)
    for cards in position.tableau:
        lowest = 99
        for card in cards:
            cost += 2 * (card >> 2 > lowest)
            lowest = min(lowest, card >> 2)
    return cost


def _guess(position, move):
    source, target, size = move
    cost = 2 * (source.kind == FOUNDATION) - 2 * (target.kind == FOUNDATION)
    if source.kind == TABLEAU:
        cards = position.tableau[source.slot]
        cost -= min(cards) >> 2 < cards[-size] >> 2
    return cost


def narrowed(rules, rng):
    """The same rules on fewer piles and cells, where few cards already make a hard position."""
    piles = rng.randint(3, 4) if rules.kings_only else rng.randint(2, 4)
    cells = rules.cells and rng.randint(1, 2)
    dealt = sum(rules.pile_sizes) + rules.dealt_cells
    sizes = tuple(len(range(slot, dealt, piles)) for slot in range(piles))
    return replace(rules, pile_sizes=sizes, cells=cells, dealt_cells=0)


def endgame(rules, rng):
    """A random position with every card accounted for, most of them home."""
    places = rules.piles + rules.cells
    heights = [13] * rules.foundations
    weights = [rng.random() + 0.2 for _ in heights]
    for _ in range(min(round(places * rng.uniform(2, 4.5)) + 5 * rules.decks, 46 * rules.decks)):
        slot = rng.choices(range(len(heights)), weights)[0]
        heights[slot] = max(heights[slot] - 1, 0)
    cards = [
        card_of(rank, slot % 4) for slot, top in enumerate(heights) for rank in range(top + 1, 14)
    ]
    # Low cards tend to be dealt first, and so to be buried.
    noise = rng.choice([1, 3, 10])
    cards.sort(key=lambda card: -card.rank + rng.gauss(0, noise))
    cells = tuple(cards.pop(0) if rng.random() < 0.9 else None for _ in range(rules.cells))
    undealt = rng.randint(0, min(len(cards) // 3, 6)) if rules.stock_size else 0
    talon = tuple(cards.pop(rng.randrange(len(cards))) for _ in range(undealt))
    turned = rng.randint(0, undealt)
    tableau = _piled(rules, cards, rng)
    hidden = tuple(
        rng.randrange(len(pile)) if pile and any(rules.face_down) else 0 for pile in tableau
    )
    return Position(rules, tableau, hidden, cells, tuple(heights), talon[turned:], talon[:turned])


def _piled(rules, cards, rng):
    piles = [[] for _ in range(rules.piles)]
    for index, card in enumerate(reversed(cards)):
        runs = [pile for pile in piles if pile and rules.builds_on(card, pile[-1])]
        if index < 2 * len(piles):
            piles[index % len(piles)].append(card)
        else:
            rng.choice(runs if runs and rng.random() < 0.3 else piles).append(card)
    return tuple(map(tuple, piles))


def _swapped(position, rng):
    """Two cards change places, the first of them on top of its pile."""
    piles = [list(cards) for cards in (*position.tableau, position.stock, position.waste)]
    one, other = rng.choices([pile for pile in piles if pile], k=2)
    depth = rng.randrange(len(other))
    one[-1], other[depth] = other[depth], one[-1]
    *tableau, stock, waste = map(tuple, piles)
    return position._replace(tableau=tuple(tableau), stock=stock, waste=waste)


def _jammed(position, rng):
    """A random endgame on a whole table is nearly always won, so take away most of its moves."""
    freedom = len(legal_moves(position))
    for _ in range(4 * position.rules.piles):
        other = _swapped(position, rng)
        if 2 <= (moves := len(legal_moves(other))) <= freedom:
            position, freedom = other, moves
    return position


def decided_positions(rules, seed, limit):
    """Endless (position, winnable) pairs, many of them on either side of a narrow win.

    From a won position it plays a careless move, and from a lost one it swaps two cards.
    """
    rng = Random(f"{rules.slug} {seed}")
    tables = [rules] * 4 + [narrowed(rules, rng) for _ in range(4)]
    while True:
        table = rng.choice(tables)
        position = endgame(table, rng)
        position = _jammed(position, rng) if table is rules else position
        for _ in range(4):
            if finish(position) or (verdict := winnable(position, limit)) is None:
                break
            yield position, verdict
            if verdict:
                position = apply(position, rng.choice(legal_moves(position)))
            else:
                position = _swapped(position, rng)


def has_every_card(position):
    cards = [card for pile in position.piles for card in position.cards(pile)]
    return sorted(cards) == sorted(map(position.rules.dealt_as, DECK * position.rules.decks))
