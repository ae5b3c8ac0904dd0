"""Proving deals for the pools and the daily boards."""

import random
import secrets
from typing import Any

from games.deals.models import Deal
from games.rules import DECK, MAX_DEAL, Card, Position, Rules, deal, format_line

from .search import prove
from .search.fair import grade
from .search.result import Verdict


def proof(position: Position) -> dict[str, Any] | None:
    """The fields of a `Proof` for a fresh deal, or None if no win was found in a short search."""
    result = prove(position)
    if result.verdict is not Verdict.WON:
        return None
    return {
        "line": format_line(result.moves),
        "grade": grade(position).grade,
        "positions": result.positions,
        "seconds": result.seconds,
    }


def secret_order(rules: Rules) -> list[Card]:
    """A shuffle that no deal number gives away."""
    order = list(DECK * rules.decks)
    secrets.SystemRandom().shuffle(order)
    return order


def try_a_number(rules: Rules) -> Deal | None:
    number = random.randint(1, MAX_DEAL)
    fields = proof(deal(rules, number))
    return Deal(variant=rules.slug, number=number, **fields) if fields else None
