"""Games of many actions, written straight into the record."""

from games.play.models import Action
from games.rules import apply, encode, parse_line
from tests.support.coach import PARKING, play
from tests.support.games import make_game


def long_game(player, *, parked, length):
    """Four by Ten deal 1: some cards are parked, and then one goes from cell to cell.

    It can be won if at most six are parked.
    """
    game = play(make_game(player, "four-by-ten"), " ".join(PARKING[:parked]))
    position, rows = game.position, []
    for number in range(parked + 1, length + 1):
        text = "c1-c10" if (number - parked) % 2 else "c10-c1"
        position = apply(position, *parse_line(text))
        fields = {"moves": text, "board": encode(position), "clock_ms": 0}
        rows.append(Action(game=game, number=number, parent=number - 1, **fields))
    Action.objects.bulk_create(rows)
    game.head = game.action_count = game.version = length
    game.board = rows[-1].board
    game.save()
    return game
