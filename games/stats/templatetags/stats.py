from django import template
from django.http import HttpRequest

from accounts.formats import percent
from accounts.players import find_player
from games.coach.ratings import points
from games.play.models import Game
from games.stats.history import unfinished_games

register = template.Library()

GAMES_ON_HOME_PAGE = 6


@register.simple_tag
def games_to_resume(request: HttpRequest) -> list[Game]:
    return list(unfinished_games(find_player(request))[:GAMES_ON_HOME_PAGE])


@register.filter
def per_cent(share: float) -> str:
    # Rounding must not turn one loss in a thousand into a perfect record, or one win into none.
    rounded = round(share * 100)
    return percent(min(max(rounded, 1), 99) if 0 < share < 1 else rounded)


register.filter(points)
