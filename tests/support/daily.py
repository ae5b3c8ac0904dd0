"""Daily boards without the wait for a solver."""

from django.utils import timezone

from games.daily import days
from games.daily.leaderboards import record_win
from games.daily.models import Attempt, Board
from games.deals.seeds import read_seeds
from games.play import actions, starting
from games.play.actions import Seen
from games.rules import VARIANTS, parse_line, shuffled


def make_board(slug="four-by-ten", *, days_ahead=0):
    """A board that borrows a seed's cards and line."""
    rules = VARIANTS[slug]
    seed = read_seeds(rules)[0]
    return Board.objects.create(
        variant=slug,
        day=days.today() + days_ahead * days.DAY,
        cards=" ".join(map(str, shuffled(seed.number, rules.decks))),
        line=seed.line,
        grade="medium",
    )


def press_start(client, board):
    client.post(f"{board.get_absolute_url()}start/")
    mine = Attempt.objects.filter(board=board, player__user=client.session["_auth_user_id"])
    return mine.latest("pk").game


def win(game, *, start=0):
    for move in parse_line(game.attempt.board.line)[start:]:
        actions.play_move(game, Seen(game.version), move)


def record_result(player, board, seconds, *, assisted=False):
    """A ranked win, without its moves."""
    now = timezone.now()
    game = starting.start(
        player,
        board.position,
        "daily",
        status="won",
        ranked=True,
        helped=assisted,
        action_count=1,
        clock_ms=seconds * 1000,
        started_at=now,
        finished_at=now,
    )
    Attempt.objects.create(board=board, player=player, game=game, on_the_day=True)
    record_win(game)
