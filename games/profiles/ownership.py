"""A player's trophies, for export. They are worked out from daily results, and go with those."""

from collections.abc import Iterator

from accounts import hooks
from accounts.models import Player

from .trophies import months, wins_of


def export_trophies(player: Player) -> Iterator[dict[str, object]]:
    for month in months(wins_of(player)):
        if month.metal:
            yield {"month": f"{month.first:%Y-%m}", "days": month.days, "trophy": month.metal}


hooks.exporters["trophies"] = export_trophies
