from django import template
from django.db.models import Count, QuerySet
from django.template import RequestContext
from django.utils import timezone

from accounts.players import find_player
from games.clubs.models import Club
from games.play.models import Game
from games.rules import Rules

from ..access import visible_to
from ..models import Challenge, Entry
from ..progress import cards_in_all
from ..standings import Standing, entries_of, news_for, standings

register = template.Library()
_NEWS, _OF_A_CLUB = 5, 50


@register.filter
def all_cards(rules: Rules) -> int:
    return cards_in_all(rules)


@register.filter
def entry(game: Game) -> Entry | None:
    """The one that this game counts for, if its player may still see the challenge."""
    own = game.entries.filter(is_source=False, challenge__in=visible_to(game.player))
    return own.select_related("challenge").first()


@register.filter
def standing(own: Entry) -> tuple[Standing, int]:
    """Its place, and how many have a result."""
    table = standings(own.challenge, entries_of(own.challenge))
    return next(each for each in table if each.entry == own), sum(bool(e.rank) for e in table)


@register.simple_tag(takes_context=True)
def challenge_news(context: RequestContext) -> list[Entry]:
    player = find_player(context.request)
    return list(news_for(player)[:_NEWS]) if player else []


@register.filter
def open_challenges(club: Club) -> QuerySet[Challenge]:
    still_open = club.challenges.filter(closes_at__gt=timezone.now()).select_related("maker__user")
    return still_open.annotate(players=Count("entries")).order_by("-created_at")[:_OF_A_CLUB]
