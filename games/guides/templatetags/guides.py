from collections.abc import Iterable
from functools import cache

import segno
from django import template
from django.template.loader import render_to_string

from games import rules as core
from games.groups import Group
from games.rules import Rules

from .. import summaries
from ..pictures import Row, arrange, layout
from ..thumbnails import beside

register = template.Library()


@register.filter
def qr_code(link: str) -> str:
    """As the address of an image."""
    return segno.make_qr(link).svg_data_uri(light="white", omitsize=True)


register.filter(summaries.pitch)


@register.filter
def order(groups: Iterable[Group]) -> str:
    """All that makes one player's list of games differ from another's, for a cache's key."""
    return " ".join(group.usual.slug for group in groups)


@register.simple_tag
@cache
def picture(rules: Rules) -> str:
    """A fresh deal, as wide as its parent. It holds no words, so one copy serves everybody."""
    if groups := beside(rules):
        return render_to_string("guides/_picture_beside.html", groups._asdict())
    return _drawn(rules, layout(rules))


@register.simple_tag
@cache
def worked(rules: Rules, number: int, *, after: str = "", then: str = "", mark: str = "") -> str:
    """A numbered deal `after` some moves, with the top cards of piles marked: "w t5:3".

    `then` is what its caption says can follow. Any illegal move is an error, so no page shows one.
    """
    position = core.replay(core.deal(rules, number), core.parse_line(after))
    core.replay(position, core.parse_line(then))
    marks = (each.partition(":") for each in mark.split())
    marked = {core.parse_pile(pile): int(size or 1) for pile, _, size in marks}
    return _drawn(rules, arrange(position, marked))


def _drawn(rules: Rules, rows: tuple[Row, ...]) -> str:
    context = {"rows": rows, "overlaps": bool(core.layout(rules).places)}
    return render_to_string("guides/_picture.html", context)
