from datetime import datetime, timedelta
from math import ceil
from typing import Any

from django import template
from django.template import RequestContext
from django.utils import timezone

from accounts.players import find_player
from games.coach.models import Mistake
from games.play.models import Game
from games.play.modes import Use, mode_of
from games.rules import Rules
from games.rules.goals import parse_goal

from ..choosing import daily_puzzle
from ..lessons import lessons_of
from ..models import Puzzle
from ..stories import Story
from ..words import goal_text

register = template.Library()
register.simple_tag(daily_puzzle)


@register.filter
def story(game: Game) -> Story:
    return Story(game.at_puzzle)


@register.filter
def goal(puzzle: Puzzle) -> str:
    return goal_text(parse_goal(puzzle.goal), puzzle.rules)


@register.filter
def has_lesson(rules: Rules) -> bool:
    return bool(lessons_of(rules.slug))


@register.filter
def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "\N{MINUS SIGN}")


@register.filter
def days_until(moment: datetime) -> int:
    """Rounded up, and 0 once it has come."""
    return max(ceil((moment - timezone.now()) / timedelta(days=1)), 0)


@register.filter
def has_exercises(game: Game) -> bool:
    return Mistake.objects.filter(review=game.pk).exists() and mode_of(game).allows(Use.SOLUTION)


@register.inclusion_tag("puzzles/_offer.html", takes_context=True)
def offer(context: RequestContext, puzzle: Puzzle) -> dict[str, Any]:
    """A puzzle's goal, how the visitor has done at it, and the button that starts it."""
    player = find_player(context.request)
    tries = list(player.puzzles.filter(puzzle=puzzle).select_related("game")) if player else []
    return {
        "puzzle": puzzle,
        "is_rated": not (tries or puzzle.retired_at),
        "is_solved": any(Story(each).is_solved and not each.game.helped for each in tries),
        "open": next((each for each in tries if not each.is_over), None),
        "csrf_token": context.get("csrf_token"),
    }
