"""Games for tests of the fair chance, and boards whose chances are plain."""

from random import Random

from games.play.seen import unseen_in
from games.rules import encode
from tests.support.coach import PARKING, play
from tests.support.games import make_game

#: Klondike. The three hidden cards are Kings, so every way of playing it wins.
SURE = """
    Foundations: C-Q D-Q H-Q S-J
    : <KC> <KD> <KH> QS
    : KS
    :
    :
    :
    :
    :
"""
#: Four by Ten deal 1 can be won after these moves, but not once another card is parked.
ON_THE_EDGE = PARKING[:6]


def lookalike(game, moves):
    """The same player's game of the same moves, with the never-seen cards in another order."""
    other = make_game(game.player, game.variant, deal=None)
    other.start = other.board = encode(unseen_in(game).redealt(game.start_position, Random(1)))
    other.save()
    assert other.start != game.start
    return play(other, moves)
