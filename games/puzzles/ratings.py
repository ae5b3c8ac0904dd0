"""Rating players and puzzles. Each attempt is a rating period of its own.

Whoever changes a player's rating must hold the lock on their row.
"""

from collections.abc import Iterable

from accounts.models import Player

from .glicko import Rating, updated
from .models import Attempt, Puzzle, Result

#: Far-fetched results could otherwise drive a rating to where the arithmetic fails.
LOWEST, HIGHEST = 400, 3200
#: The floor keeps a rating moving as its owner improves.
_DEVIATIONS = (45, 350)
_MOST_VOLATILE = 0.1


def rating_of(player: Player | None) -> Rating:
    latest = player.results.order_by("id").last() if player else None
    return latest.glicko if latest else Rating()


def after(own: Rating, other: Rating, *, won: bool) -> Rating:
    value, deviation, volatility = updated(own, [(other, float(won))])
    least, most = _DEVIATIONS
    return Rating(
        min(max(value, LOWEST), HIGHEST),
        min(max(deviation, least), most),
        min(volatility, _MOST_VOLATILE),
    )


def rate(attempt: Attempt, *, solved: bool) -> None:
    puzzle = Puzzle.objects.select_for_update(no_key=True).get(attempts=attempt)
    own = rating_of(attempt.player)
    result = Result(
        attempt=attempt,
        player=attempt.player,
        solved=solved,
        rating_before=own.value,
        puzzle_rating=puzzle.rating,
        puzzle_deviation=puzzle.deviation,
    )
    result.glicko = after(own, puzzle.glicko, won=solved)
    result.save()
    # What a program finds easy says nothing of how hard people find it.
    if not attempt.by_program:
        puzzle.glicko = after(puzzle.glicko, own, won=not solved)
        puzzle.tried, puzzle.solved = puzzle.tried + 1, puzzle.solved + solved
        puzzle.save(update_fields=[*_GLICKO, "tried", "solved"])


def rate_again(results: Iterable[Result], start: Rating) -> None:
    """Work out a series of one player's results afresh. The puzzles' ratings stand."""
    changed = []
    for result in results:
        result.rating_before = start.value
        result.glicko = start = after(start, result.opponent, won=result.solved)
        changed.append(result)
    Result.objects.bulk_update(changed, [*_GLICKO, "rating_before"], batch_size=200)


_GLICKO = ("rating", "deviation", "volatility")
