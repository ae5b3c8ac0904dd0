from typing import Any

from django.apps import AppConfig
from django.core import checks

from games.rules import VARIANTS


class SolverConfig(AppConfig):
    name = "solver"

    def ready(self) -> None:
        checks.register(check_variants, "solver")


def check_variants(**_: Any) -> list[checks.Error]:
    """Every game on the site needs a pool, daily boards, grades and hints.

    If the solver refused one, the schedule would ask for that work for ever.
    """
    from .search.choosing import PLAYERS, SEARCHES, package_for
    from .search.support import FAIR_PLAYER, GRADING, TIDYING, UnsupportedRulesError

    errors = []
    for rules in VARIANTS.values():
        try:
            SEARCHES[package_for(rules)].check(rules, eager=True)
            TIDYING.check(rules)
            if all(plays.objection(rules) for plays in PLAYERS.values()):
                FAIR_PLAYER.check(rules)
                GRADING.check(rules)
        except UnsupportedRulesError as error:
            hint = "docs/games.md says which rules each search plays."
            errors.append(checks.Error(str(error), hint=hint, obj=rules.slug, id="solver.E001"))
    return errors
