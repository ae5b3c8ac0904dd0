"""Words that several families share."""

from itertools import groupby

from django.contrib.humanize.templatetags.humanize import apnumber
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules import Rules


def join(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def decks(rules: Rules) -> str:
    text = ngettext("%(count)s deck", "%(count)s decks", rules.decks)
    return text % {"count": apnumber(rules.decks)}


def dealing(rules: Rules) -> str:
    sizes = rules.pile_sizes
    if len(set(sizes)) == len(sizes):
        piles = _("%(piles)d piles, of %(least)d to %(most)d cards") % {
            "piles": rules.piles,
            "least": min(sizes),
            "most": max(sizes),
        }
    else:
        groups: list[str] = [
            _("%(piles)d piles of %(cards)d cards") % {"piles": len(list(same)), "cards": size}
            for size, same in groupby(sizes)
        ]
        piles = get_text_list([*groups], _("and"))
    return _("Shuffle %(decks)s and deal %(piles)s.") % {"decks": decks(rules), "piles": piles}


def facing(rules: Rules) -> str:
    if rules.face_up is None:
        return _("Every card in the piles is face up.")
    return ngettext(
        "Only the top card of each pile is face up, which leaves %(down)d face down.",
        "The top %(up)d cards of each pile are face up, which leaves %(down)d face down.",
        rules.face_up,
    ) % {"up": rules.face_up, "down": sum(rules.face_down)}
