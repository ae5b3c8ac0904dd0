from functools import cache

from django import template
from django.template.loader import render_to_string

from games import rules as core
from games.rules import Rules

from ..pictures import Row, layout

register = template.Library()


@register.simple_tag
@cache
def picture(rules: Rules) -> str:
    """A fresh deal, as wide as its parent. It holds no words, so one copy serves everybody."""
    return _drawn(rules, layout(rules))


def _drawn(rules: Rules, rows: tuple[Row, ...]) -> str:
    context = {"rows": rows, "overlaps": bool(core.layout(rules).places)}
    return render_to_string("guides/_picture.html", context)
