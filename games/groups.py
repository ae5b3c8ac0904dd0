"""The games as lists show them: near twins share an entry, and a player's own come early."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import Player
from games.names import game_name
from games.rules import VARIANTS, Rules

#: How many rows at the top of the table of games always come first.
FEATURED = 2
RECENT = 3
#: These come before the rest of the table.
_BEST_KNOWN = ("klondike", "spider-one-suit", "freecell", "pyramid", "tripeaks")


class Group(NamedTuple):
    """The games whose names agree up to a comma, as "Spider, one suit" and "Spider, two suits"."""

    #: In the player's language.
    name: str
    games: list[Rules]
    #: Where the name leads: the one that the player last sat down to, or else the first.
    usual: Rules

    @property
    def choices(self) -> list[tuple[Rules, str]]:
        """Each game, and what sets it apart. Empty if there is only one."""
        return [(rules, self._label(rules)) for rules in self.games] if self.games[1:] else []

    def _label(self, rules: Rules) -> str:
        if len({each.suits for each in self.games}) == len(self.games):
            return ngettext("%(count)d suit", "%(count)d suits", rules.suits) % {
                "count": rules.suits
            }
        if len({each.turns for each in self.games}) == len(self.games):
            # Translators: A kind of Klondike, in which the stock turns so many cards at a time.
            return _("Turn %(count)d") % {"count": rules.turns}
        return game_name(rules)


def groups_for(player: Player | None) -> list[Group]:
    """The featured games, the player's recent ones, the best known, and then the rest."""
    members = defaultdict(list)
    for rules in VARIANTS.values():
        members[_name(rules)].append(rules)
    recent = [rules.slug for rules in _latest(player.recent_games)] if player else []
    order = _one_of_each([*featured_slugs(), *recent, *_BEST_KNOWN, *VARIANTS])
    return [Group(game_name(_name(rules)), members[_name(rules)], rules) for rules in order]


def note_recent(player: Player, rules: Rules) -> None:
    """Kept on the player's row, which every page has read already. Only a change costs a query."""
    if rules.slug in featured_slugs():
        return
    latest = _latest(f"{rules.slug} {player.recent_games}")
    if (text := " ".join(each.slug for each in latest)) != player.recent_games:
        player.recent_games = text
        Player.objects.filter(pk=player.pk).update(recent_games=text)


def _latest(slugs: str) -> list[Rules]:
    return _one_of_each(slugs.split())[:RECENT]


def featured_slugs() -> list[str]:
    return list(VARIANTS)[:FEATURED]


def _one_of_each(slugs: Iterable[str]) -> list[Rules]:
    """The first that is named of each group."""
    first: dict[str, Rules] = {}
    for rules in filter(None, map(VARIANTS.get, slugs)):
        first.setdefault(_name(rules), rules)
    return list(first.values())


def _name(rules: Rules) -> str:
    return rules.name.partition(",")[0]
