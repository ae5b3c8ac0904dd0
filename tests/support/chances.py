"""Games for the tests and benchmarks of the fair chance."""

from games.rules import Unseen, legal_moves, play
from solver.search.chances import advise


def quick_game(position, unseen=None, *, rng=None, careless=0.0):
    """The player of the play-outs on the real cards: each position where it thinks, and the last.

    `careless` is the share of its plans that give way to a random move.
    """
    unseen = unseen or Unseen.of(position)
    while True:
        yield position, unseen
        line = advise(position, unseen, quick=True)
        if not line:
            return
        if careless and rng.random() < careless:
            line = (rng.choice(legal_moves(position)),)
        for move in line:
            position = play(position, move)
            unseen = unseen.after(position)
