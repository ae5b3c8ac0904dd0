"""Small Spider positions, and an exhaustive search over the rules core."""

from games.rules import DECK, Position, apply, legal_moves


def reachable(position):
    """Every position that legal moves lead to, one of each shape."""
    seen, pending = {position.shape}, [position]
    while pending:
        yield (current := pending.pop())
        for move in legal_moves(current):
            if (after := apply(current, move)).shape not in seen:
                seen.add(after.shape)
                pending.append(after)


def endgame(rules, rng):
    """One to four suits in play, with few moves, and often with a row or a part of one to deal."""
    suits = [rules.dealt_as(card).suit for card in DECK[:4] * 2]
    rng.shuffle(suits)
    left = rng.choice([1, 2, 3, 3, 4, 4])
    cards = [card for suit in suits[:left] for card in DECK[suit::4]]
    # Cards of a few ranks come last, so that few of the top cards take each other.
    on_top = rng.sample(range(1, 14), rng.randint(4, 9))
    cards.sort(key=lambda card: (card.rank in on_top) + 1.2 * rng.random())
    undealt = min(rng.choice([0, 0, 1, 4, 10]), len(cards) - 9)
    stock = tuple(cards.pop(rng.randrange(len(cards))) for _ in range(undealt))
    piles = [[] for _ in range(rules.piles)]
    for index, card in enumerate(reversed(cards)):
        (piles[index] if index < len(piles) else rng.choice(piles)).insert(0, card)
    hidden = tuple(rng.randrange(len(pile) or 1) for pile in piles)
    finished = (*(suit + 1 for suit in suits[left:]), *(0,) * left)
    return Position(rules, tuple(map(tuple, piles)), hidden, (), finished, stock)
