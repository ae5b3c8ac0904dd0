"""Taking a proved deal from a pool."""

from typing import Any, NamedTuple

from django.db.models import QuerySet

from accounts.models import Player
from accounts.statements import first_row, insert
from games.rules import Rules

from .models import Deal, Drawn


def in_service(rules: Rules) -> QuerySet[Deal]:
    return Deal.objects.filter(variant=rules.slug, retired_at=None)


class Draw(NamedTuple):
    number: int
    grade: str


def has_deals(rules: Rules) -> bool:
    statement = "SELECT 1 FROM deals_deal WHERE variant = %s AND retired_at IS NULL LIMIT 1"
    return first_row(statement, [rules.slug]) is not None


def draw(player: Player, rules: Rules, *, grade: str = "") -> Draw | None:
    """A deal, none twice until the player has had them all. None if the pool is empty.

    A pool that has no deal of the grade gives one of any.
    """
    found = _any_not_had(player, rules, grade) or _begin_next_round(player, rules, grade)
    if found is None:
        return draw(player, rules) if grade else None
    insert(Drawn, {"player_id": player.pk, "deal_id": found[0]}, on_conflict="DO NOTHING")
    return Draw(*found[1:])


def stored_line(rules: Rules, number: int) -> str:
    """The winning line of a deal that is or was in the pool; otherwise nothing."""
    statement = "SELECT line FROM deals_deal WHERE variant = %s AND number = %s"
    row = first_row(statement, [rules.slug, number])
    return row[0] if row else ""


def _any_not_had(player: Player, rules: Rules, grade: str) -> tuple[Any, ...] | None:
    return first_row(
        "SELECT id, number, grade FROM deals_deal"
        " WHERE variant = %s AND retired_at IS NULL AND %s IN ('', grade)"
        " AND id NOT IN (SELECT deal_id FROM deals_drawn WHERE player_id = %s)"
        " ORDER BY random() LIMIT 1",
        [rules.slug, grade, player.pk],
    )


def _begin_next_round(player: Player, rules: Rules, grade: str) -> tuple[Any, ...] | None:
    deals = in_service(rules).filter(grade=grade) if grade else in_service(rules)
    history = Drawn.objects.filter(player=player, deal__in=deals)
    last = history.order_by("pk").values_list("deal", flat=True).last()
    history.delete()
    # The next round does not open with the deal that closed the last.
    choices = deals.order_by("?").values_list("pk", "number", "grade")
    return choices.exclude(pk=last or 0).first() or choices.first()
