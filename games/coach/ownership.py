"""A player's reviews and links, for export and for deleting their account."""

from collections.abc import Iterator

from accounts import hooks
from accounts.batches import in_batches
from accounts.models import Player
from games.play.modes import Use, mode_of

from .models import Review, Share

_OF_A_MISTAKE = (
    *("after_moves", "grade", "proved", "played", "better"),
    *("played_chance", "better_chance", "redeals", "reason", "why"),
)


def export_reviews(player: Player) -> Iterator[dict[str, object]]:
    reviews = Review.objects.filter(game__player=player).select_related("game")
    for review in in_batches(
        reviews.defer("notes").prefetch_related("mistakes"), "game__created_at"
    ):
        # The findings hold the solver's line.
        if review.findings and {Use.REVIEW, Use.SOLUTION} <= mode_of(review.game).allowed:
            yield {"game_id": review.game_id, **review.findings, **_rating(review)}


def _rating(review: Review) -> dict[str, object]:
    if not review.rated:
        return {}
    mistakes = [
        {name: getattr(mistake, name) for name in _OF_A_MISTAKE}
        for mistake in review.mistakes.all()
    ]
    return {**review.rating, "accuracy": review.accuracy, "mistakes": mistakes}


def export_shares(player: Player) -> Iterator[dict[str, object]]:
    for share in in_batches(Share.objects.filter(game__player=player)):
        yield {
            "game_id": share.game_id,
            "subject": share.subject,
            "link": share.get_absolute_url(),
            "created_at": share.created_at,
        }


def withdraw_shares(player: Player) -> None:
    Share.objects.filter(game__player=player).delete()


# There is no merger, since these rows belong to a game and follow it to the account.
hooks.exporters["reviews"] = export_reviews
hooks.exporters["shared_replays"] = export_shares
hooks.withdrawers.append(withdraw_shares)
