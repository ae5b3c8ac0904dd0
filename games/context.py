"""What every template knows about the games."""

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts.context import visitor
from games.groups import groups_for
from games.rules import VARIANTS


def variants(request: HttpRequest) -> dict[str, object]:
    groups = SimpleLazyObject(lambda: groups_for(visitor(request)))
    return {"variants": VARIANTS.values(), "game_groups": groups}
