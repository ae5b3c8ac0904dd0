"""Games whose reviews are known."""

from games.coach import reviews
from games.coach.models import Mistake, Review
from games.play import actions, changes
from games.rules import FOUNDATION, WASTE, apply, legal_moves, parse_line, stock_move
from solver.search import solve
from tests.support.games import make_game, run_jobs
from tests.support.play import now


def play(game, line):
    for move in parse_line(line) if isinstance(line, str) else line:
        actions.play_move(game, now(game), move)
    return game


def given_up(player, slug, line="", **fields):
    game = play(make_game(player, slug, **fields), line)
    changes.abandon(game)
    return game


def reviewed(game):
    reviews.ask(game)
    run_jobs()
    return reviews.ask(game)


#: Four by Ten deal 1 can be won after six of these moves, and not after seven.
PARKING = [f"t1-c{cell}" for cell in range(1, 11)]


def careless_line(position, rng):
    """The moves of a player who takes the first gain in sight, and overlooks one in ten.

    With no gain and no stock left, they make any move to a new position, up to 300 moves in all.
    """
    moves, visited = [], {position.shape}
    while not position.won and len(moves) < 300:
        options = [(move, apply(position, move)) for move in legal_moves(position)]
        fresh = [(move, after) for move, after in options if after.shape not in visited]
        gains = [each for each in fresh if _gains(position, *each) and rng.random() > 0.1]
        turns = [each for each in fresh if each[0] == stock_move(position)]
        if not fresh:
            break
        move, position = rng.choice(gains or turns or fresh)
        moves.append(move)
        visited.add(position.shape)
    return moves


def _gains(before, move, after):
    """It goes home, plays the waste, or moves all of a run off a card that it does not fit."""
    if move.source.kind == FOUNDATION or move == stock_move(before):
        return False
    if move.target.kind == FOUNDATION or move.source == WASTE or before.hidden != after.hidden:
        return True
    whole = move.source.kind != "t" or move.size == before.run_length(move.source.slot)
    return whole and bool(before.cards(move.target))


def spades_left(piles, *, stock, waste, home=(4, 4)):
    """A Number Ten board on which only spades are not home, so nothing can be built."""
    homes = "Foundations: C-K D-K H-K S-{} C-K D-K H-K S-{}".format(*home)
    return "\n".join(
        [homes, f"Stock: {stock}", f"Waste: {waste}", *(f": {each}" for each in piles)]
    )


_SINGLES = [f"{rank}S" for rank in "8899TTJJQ"]
#: Sending the Five home wins. Turning the stock wins one time in four, and this is the time.
FIVE_IN_THE_WASTE = spades_left(["7S 7S 6S 6S", *_SINGLES], stock="5S QS KS KS", waste="5S")
#: The only move is to turn the stock, and only the Four will do.
ONE_CARD_IN_FOUR = spades_left(
    ["7S 7S 6S", *_SINGLES], stock="4S QS KS KS", waste="5S", home=(3, 6)
)
#: The waste's King needs an empty pile, however the stock lies. `t1-t10` and `s-w` lose.
ONE_EMPTY_PILE = spades_left(
    ["QS 6S", "QS 6S", "JS 7S", "JS 7S", "8S", "8S", "9S", "9S", "TS", ""],
    stock="TS KS",
    waste="5S 5S KS",
)


def pile_wasted(player, **fields):
    """A game that was given up after its first move, a blunder."""
    return given_up(player, "number-ten", "t1-t10", board=ONE_EMPTY_PILE, **fields)


def lucky_win(player, **fields):
    """A game that was won in spite of its first move, a blunder."""
    game = play(make_game(player, board=FIVE_IN_THE_WASTE, **fields), "s-w")
    return play(game, solve(game.position).moves)


def as_first_released(game):
    """Leaves of a game's review only what the first release stored."""
    Mistake.objects.filter(review=game.pk).delete()
    Review.objects.filter(game=game).update(rating={}, rated=False, accuracy=None)
