"""A player's puzzles, for merging a guest and for export. They are erased with their games."""

from collections.abc import Iterable, Iterator

from accounts import hooks
from accounts.batches import in_batches
from accounts.models import Player
from games.play.models import Game

from .glicko import Rating
from .models import Exercise, Result
from .ratings import rate_again


def merge_puzzles(guest: Player, player: Player) -> None:
    """The rating becomes what it would be had the account played them all, each puzzle once."""
    if not guest.puzzles.exists():
        return
    player.lock()
    # The account's result stands, else the guest's, else the account's open attempt.
    _unrate(guest, player.results.values("attempt__puzzle"))
    _unrate(player, guest.results.values("attempt__puzzle"))
    _unrate(guest, player.puzzles.filter(at_stake=True).exclude(puzzle=None).values("puzzle"))
    guest.puzzles.update(player=player)
    if first := guest.results.order_by("id").first():
        guest.results.update(player=player)
        results = player.results.order_by("id")
        before = results.filter(id__lt=first.pk).last()
        rate_again(results.filter(id__gte=first.pk), before.glicko if before else Rating())


def _unrate(player: Player, puzzles: Iterable[object]) -> None:
    repeats = player.puzzles.filter(puzzle__in=puzzles)
    Game.objects.filter(at_puzzle__in=repeats).update(ranked=False)
    Result.objects.filter(attempt__in=repeats).delete()
    repeats.update(at_stake=False)


def export_attempts(player: Player) -> Iterator[dict[str, object]]:
    for attempt in in_batches(player.puzzles.select_related("result"), "created_at"):
        result = getattr(attempt, "result", None)
        yield {
            "game_id": attempt.game_id,
            "puzzle": attempt.puzzle_id,
            "lesson": attempt.lesson or None,
            "exercise": attempt.mistake_id,
            "goal": attempt.goal or None,
            "outcome": attempt.outcome,
            "created_at": attempt.created_at,
            "rated": result and _rated(result),
        }


def _rated(result: Result) -> dict[str, object]:
    names = ("solved", "rating_before", "rating", "deviation", "puzzle_rating", "created_at")
    return {name: getattr(result, name) for name in names}


def export_exercises(player: Player) -> Iterator[dict[str, object]]:
    theirs = Exercise.objects.filter(mistake__review__game__player=player)
    for exercise in in_batches(theirs.select_related("mistake")):
        yield {
            "exercise": exercise.pk,
            "game_id": exercise.mistake.review_id,
            "after_moves": exercise.mistake.after_moves,
            "answers": exercise.answers,
            "right_running": exercise.right_running,
            "due_at": exercise.due_at,
        }


hooks.mergers.append(merge_puzzles)
hooks.exporters["puzzle_attempts"] = export_attempts
hooks.exporters["exercises"] = export_exercises
