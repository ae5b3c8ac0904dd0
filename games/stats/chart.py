"""Wins and losses over time, laid out as stacked bars for templates/stats/_chart.html."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.formats import date_text
from games.play.models import Status

from .figures import CountedGame

#: Heights are in pixels and widths in per cent, so that text keeps its size on any screen.
PLOT_HEIGHT = 160
BAR_SHARE = 0.7
GRID_STEPS = 4
LABELS = 4


@dataclass(frozen=True)
class Span:
    label: StrOrPromise
    heading: StrOrPromise
    bars: int
    #: The first day of the period that holds a day.
    start: Callable[[date], date]
    label_of: Callable[[date], str]


def _day(day: date) -> str:
    return date_text(day, "j M")


def _month(day: date) -> str:
    return date_text(day, "M Y")


SPANS = {
    "days": Span(_("30 days"), _("Day"), 30, lambda day: day, _day),
    # Translators: "Week from" heads a column of dates, each the first day of a week.
    "weeks": Span(
        _("26 weeks"), _("Week from"), 26, lambda day: day - timedelta(day.weekday()), _day
    ),
    "months": Span(_("24 months"), _("Month"), 24, lambda day: day.replace(day=1), _month),
}


@dataclass(frozen=True)
class Bar:
    label: str
    won: int
    lost: int
    #: The middle of the bar.
    x: float
    width: float
    #: The height of one game.
    unit: float
    labelled: bool

    @property
    def left(self) -> float:
        return self.x - self.width / 2

    @property
    def won_height(self) -> float:
        return self.won * self.unit

    @property
    def lost_height(self) -> float:
        return self.lost * self.unit

    @property
    def won_top(self) -> float:
        return PLOT_HEIGHT - self.won_height

    @property
    def lost_top(self) -> float:
        return self.won_top - self.lost_height


@dataclass(frozen=True)
class Chart:
    span: Span
    bars: list[Bar]
    #: The grid: a number of games, and the height at which it is drawn.
    grid: list[tuple[int, float]]

    @property
    def won(self) -> int:
        return sum(bar.won for bar in self.bars)

    @property
    def lost(self) -> int:
        return sum(bar.lost for bar in self.bars)


def draw_chart(games: Iterable[CountedGame], span: Span) -> Chart:
    # Days change when the daily boards do.
    counts = Counter(
        (span.start(timezone.localdate(each.finished_at, settings.DAILY_ZONE)), each.status)
        for each in games
        if each.finished_at
    )
    rows = [(day, counts[day, Status.WON], counts[day, Status.ABANDONED]) for day in _periods(span)]
    step = math.ceil(max(won + lost for _day, won, lost in rows) / GRID_STEPS) or 1
    unit, slot, apart = PLOT_HEIGHT / (step * GRID_STEPS), 100 / span.bars, span.bars // LABELS
    bars = [
        Bar(
            span.label_of(day),
            won,
            lost,
            x=(index + 0.5) * slot,
            width=slot * BAR_SHARE,
            unit=unit,
            labelled=(span.bars - 1 - index) % apart == apart // 2,
        )
        for index, (day, won, lost) in enumerate(rows)
    ]
    grid = [(line * step, PLOT_HEIGHT - line * step * unit) for line in range(GRID_STEPS + 1)]
    return Chart(span, bars, grid)


def _periods(span: Span) -> list[date]:
    """The first day of each period, from the oldest to the present one."""
    starts = [span.start(timezone.localdate(timezone=settings.DAILY_ZONE))]
    while len(starts) < span.bars:
        starts.append(span.start(starts[-1] - timedelta(days=1)))
    return starts[::-1]
