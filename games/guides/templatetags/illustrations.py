"""Pictures of a player's own position, and of tips."""

from functools import cache

from django import template
from django.template.loader import render_to_string

from games.rules import Position, Rules, layout

from ..examples import work_out
from ..pictures import arrange

register = template.Library()


@register.simple_tag
def position_picture(position: Position) -> str:
    """Only what the player may see."""
    context = {"rows": arrange(position, {}), "overlaps": bool(layout(position.rules).places)}
    return render_to_string("guides/_picture.html", context)


@register.simple_tag
@cache
def example(rules: Rules, piles: str, moves: str, *, cells: str = "", homes: str = "") -> str:
    """It holds no words, so one copy serves everybody. An illegal move is an error."""
    worked = work_out(rules, piles, moves, cells=cells, homes=homes)
    return render_to_string("guides/_example.html", {"example": worked})
