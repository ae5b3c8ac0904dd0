"""What was special about a win, judged by the games that had ended before it."""

from collections.abc import Iterator

from django.db.models import Count, Min, Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.daily.days import today
from games.daily.models import Attempt
from games.daily.streaks import streaks
from games.durations import clock_text
from games.names import game_name
from games.play.models import Game, Status
from games.play.modes import mode_of
from games.stats.figures import counted_games

from .trophies import DAYS_FOR, Metal, months, wins_of

_WON = Q(status=Status.WON)


def feats_of(game: Game) -> list[str]:
    if not (mode_of(game).is_counted and game.finished_at):
        return []
    own = counted_games(game.player).filter(variant=game.variant)
    earlier = own.filter(finished_at__lt=game.finished_at)
    daily = Attempt.objects.filter(game=game).select_related("board").first()
    return [*_records(game, earlier), *_of_the_board(game, earlier, daily), *_of_the_day(daily)]


def _records(game: Game, earlier: QuerySet[Game]) -> Iterator[str]:
    wins = earlier.filter(_WON)
    best = wins.aggregate(count=Count("pk"), clock=Min("clock_ms"), moves=Min("move_count"))
    if not best["count"]:
        yield _("Your first win at %(game)s.") % {"game": game_name(game.rules)}
        return
    if game.clock_ms // 1000 < best["clock"] // 1000:
        yield _("Your best time. It was %(time)s.") % {"time": clock_text(best["clock"])}
    if game.move_count < best["moves"]:
        yield _("Your fewest moves. It was %(moves)d.") % best
    lost = (
        earlier.exclude(_WON).order_by("finished_at").values_list("finished_at", flat=True).last()
    )
    if streak := (wins.filter(finished_at__gt=lost) if lost else wins).count():
        yield ngettext("%(count)d win in a row.", "%(count)d wins in a row.", streak + 1) % {
            "count": streak + 1
        }


def _of_the_board(game: Game, earlier: QuerySet[Game], daily: Attempt | None) -> Iterator[str]:
    if not (daily or game.deal):
        return
    same = Q(attempt__board=daily.board) if daily else Q(variant=game.variant, deal=game.deal)
    tries = earlier.filter(same)
    if win := tries.filter(_WON).order_by("clock_ms").first():
        parts = {"time": clock_text(win.clock_ms), "moves": win.move_count}
        yield (
            ngettext(
                "You had won this deal before, in %(time)s and %(moves)d move.",
                "You had won this deal before, in %(time)s and %(moves)d moves.",
                win.move_count,
            )
            % parts
        )
    elif tries.exists():
        yield _("You had given this deal up before.")
    winners = Game.objects.filter(same, _WON).exclude(player=game.player).values("player")
    if others := winners.distinct().count():
        yield ngettext(
            "%(count)d other player has won this deal.",
            "%(count)d other players have won this deal.",
            others,
        ) % {"count": others}
    else:
        yield _("Nobody else has won this deal yet.")


def _of_the_day(daily: Attempt | None) -> Iterator[str]:
    if daily is None or daily.won_at is None or daily.hidden:
        return
    board = daily.board
    if board.day == today() and (days := streaks(daily.player)[board.variant].current) > 1:
        yield ngettext(
            "Daily boards won %(count)d day running.",
            "Daily boards won %(count)d days running.",
            days,
        ) % {"count": days}
    so_far = wins_of(daily.player).filter(won_at__lte=daily.won_at)
    of_month = so_far.filter(board__day__year=board.day.year, board__day__month=board.day.month)
    [month], is_new_day = months(of_month), so_far.filter(board__day=board.day).count() == 1
    if is_new_day and month.metal and month.days == DAYS_FOR[month.metal]:
        yield {
            Metal.BRONZE: _("This win earns the month's bronze trophy."),
            Metal.SILVER: _("This win earns the month's silver trophy."),
            Metal.GOLD: _("This win earns the month's gold trophy."),
        }[month.metal]
