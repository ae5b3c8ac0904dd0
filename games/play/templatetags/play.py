"""What templates ask about a game."""

from django import template
from django.utils.safestring import SafeString

from games.durations import clock_text

from ..models import Game
from ..modes import Use, mode_of
from ..record import Record
from ..slots import SLOTS, Slot

register = template.Library()
register.filter("clock", clock_text)
register.filter("mode", mode_of)


@register.filter
def score(game: Game) -> int | None:
    return Record(game).score


@register.filter
def may(game: Game, use: str) -> bool:
    return mode_of(game).allows(Use(use))


@register.filter
def refusal(game: Game, use: str) -> str:
    return mode_of(game).refusal(Use(use))


@register.simple_tag(takes_context=True)
def slot(context: template.Context, name: Slot) -> SafeString:
    """The templates that other apps have put into a slot, rendered with the page's context."""
    assert context.template
    parts = map(context.template.engine.get_template, SLOTS[name])
    return SafeString("".join(part.render(context) for part in parts))
