"""The others' progress at one player's own elapsed time. It holds numbers, and no card."""

from datetime import datetime, timedelta
from typing import TypedDict

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.statements import all_rows, prepared
from games.clubs.models import Membership
from games.play.clock import elapsed_ms
from games.play.models import Game

from .models import Stage
from .progress import points

MOST_SHOWN = 7
#: A ghost's progress is sent so far ahead, so that it moves on between two requests.
_AHEAD_MS = 30_000
_FOR_EVER = 1 << 60
#: Someone who has not moved for so long is shown as a ghost.
_LIVE_FOR = timedelta(minutes=3)
#: Racers ask every second or two, so this is written out as a move's statements are.
_ENTRIES = """
    SELECT other.stage, other.trail, other.clock_ms, other.home, other.name, other.name_hidden,
        account.public_name, account.name_hidden, play_game.updated_at > %s,
        challenge.club_id, challenge.is_race, challenge.for_club
    FROM challenges_entry own
    JOIN challenges_challenge challenge ON challenge.id = own.challenge_id
    JOIN challenges_entry other ON other.challenge_id = own.challenge_id AND other.id <> own.id
    JOIN accounts_player ON accounts_player.id = other.player_id
    LEFT JOIN accounts_user account ON account.id = accounts_player.user_id
    LEFT JOIN play_game ON play_game.id = other.game_id
    WHERE own.game_id = %s AND NOT own.is_source ORDER BY other.id
"""


class Rival(TypedDict):
    name: str
    is_live: bool
    #: Pairs of a time and the cards home from then on.
    trail: list[tuple[int, int]]
    #: "won" or "gave_up", from `ends_ms` on; empty while they play.
    end: str
    ends_ms: int


class Rivals(TypedDict):
    clock_ms: int
    rivals: list[Rival]
    #: Whether someone is playing now or is about to, so that the page should soon ask again.
    is_lively: bool


def rivals_of(game: Game) -> Rivals:
    """Those who are playing now come first, and then those who came furthest."""
    clock_ms, since = elapsed_ms(game), timezone.now() - _LIVE_FOR
    # Whoever has finished sees the others as they stand.
    at_ms = _FOR_EVER if game.is_over else clock_ms
    rows = all_rows(_ENTRIES, _values(since, game))
    if rows and rows[0][11]:
        is_member = Membership.objects.filter(club=rows[0][9], player=game.player).exists()
        rows = rows if is_member else []
    begun = [row for row in rows if row[0] != Stage.JOINED]
    begun.sort(key=lambda row: (not (row[0] == Stage.PLAYING and row[8]), -row[3], row[2]))
    rivals = [_rival(at_ms, *row[:9]) for row in begun[:MOST_SHOWN]]
    # A stable order, so that nobody jumps about as they overtake.
    rivals.sort(key=lambda rival: rival["name"])
    is_starting = at_ms < _AHEAD_MS and any(row[10] for row in rows)
    is_lively = is_starting or any(rival["is_live"] for rival in rivals)
    return Rivals(clock_ms=clock_ms, rivals=rivals, is_lively=is_lively)


def _values(since: datetime, game: Game) -> list[object]:
    return prepared(Game, {"updated_at": since, "id": game.pk})


def _rival(
    now_ms: int,
    stage: str,
    trail: str,
    clock_ms: int,
    home: int,
    guest_name: str,
    guest_hidden: bool,
    public_name: str | None,
    hidden: bool | None,
    has_just_moved: bool,
) -> Rival:
    name, hidden = (public_name, hidden) if public_name else (guest_name, guest_hidden)
    known = [each for each in points(trail) if each[0] <= now_ms + _AHEAD_MS]
    reached = sum(at <= now_ms for at, _cards in known)
    return Rival(
        name=_("(name hidden)") if hidden else name,
        is_live=stage == Stage.PLAYING and bool(has_just_moved),
        trail=known[max(reached - 1, 0) :],
        end="" if stage == Stage.PLAYING else stage,
        ends_ms=clock_ms,
    )
