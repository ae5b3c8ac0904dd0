"""An exhaustive search of Pyramid and TriPeaks over the rules core, and endgames for it."""

from random import Random

from games.rules import STOCK, apply, deal, legal_moves
from solver.search import solve


def fewest_moves(position):
    """The length of the shortest win, or None if there is none. Every legal move is tried."""
    level, seen, moves = [position], {_key(position)}, 0
    while level:
        if any(each.won for each in level):
            return moves
        later = {_key(after): after for each in level for after in _following(each)}
        level, moves = [after for key, after in later.items() if key not in seen], moves + 1
        seen.update(later)
    return None


def _following(position):
    return (apply(position, move) for move in legal_moves(position))


def _key(position):
    """Where the waste never comes back, only its top card can matter."""
    return position if position.rules.redeal else position._replace(waste=position.waste[-1:])


def endgames(rules, most_cards):
    """Endless positions near the end of a winning line, spoilt by a swap or some careless moves."""
    rng = Random(rules.slug)
    while True:
        position = deal(rules, rng.randrange(1_000_000, 2_000_000))
        if not (line := solve(position).moves):
            continue
        cards = rng.randint(most_cards // 2, most_cards)
        for move in line:
            if sum(map(len, position.tableau)) > cards:
                position = apply(position, move)
        yield _careless(_swapped(position, rng) if rng.random() < 0.5 else position, rng)


def _swapped(position, rng):
    piles = [list(cards) for cards in (*position.tableau, position.stock, position.waste)]
    one, other = rng.choices([pile for pile in piles if pile], k=2)
    here, there = rng.randrange(len(one)), rng.randrange(len(other))
    one[here], other[there] = other[there], one[here]
    *tableau, stock, waste = map(tuple, piles)
    return position._replace(tableau=tuple(tableau), stock=stock, waste=waste)


def _careless(position, rng):
    """Mostly turns of the stock, as it is time that runs out in both games."""
    for _ in range(rng.randint(0, 12)):
        if position.won or not (moves := legal_moves(position)):
            break
        turns = [move for move in moves if STOCK in (move.source, move.target)]
        position = apply(position, rng.choice(moves + 3 * turns))
    return position
