"""Games whose reviews are known."""

from games.coach import reviews
from games.play import actions, changes
from games.rules import parse_line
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
