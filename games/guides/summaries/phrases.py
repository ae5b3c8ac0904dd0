"""Words that several families share."""

from itertools import groupby

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules import Rules


def join(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def dealing(rules: Rules) -> str:
    shuffle = ngettext("Shuffle one deck.", "Shuffle %(count)d decks.", rules.decks)
    return join(shuffle % {"count": rules.decks}, _piles(rules.pile_sizes))


def _piles(sizes: tuple[int, ...]) -> str:
    deal = ngettext("Deal %(count)d pile.", "Deal %(count)d piles.", len(sizes))
    groups = [len(list(same)) for _size, same in groupby(sizes)]
    first, last = sizes[0], sizes[-1]
    if len(groups) == 1:
        text = ngettext("Each pile has %(first)d card.", "Each pile has %(first)d cards.", first)
    elif len(groups) == 2 and groups[0] > 1:
        text = ngettext(
            "Piles 1 to %(number)d have %(first)d card each, and the others have %(last)d.",
            "Piles 1 to %(number)d have %(first)d cards each, and the others have %(last)d.",
            first,
        )
    elif sizes == tuple(range(first, last + 1)):
        text = ngettext(
            "The first pile has %(first)d card, and each has one more than the pile before.",
            "The first pile has %(first)d cards, and each has one more than the pile before.",
            first,
        )
    else:
        text = _("From the left, their sizes are: %(sizes)s.")
    listed = ", ".join(map(str, sizes))
    parts = {"first": first, "last": last, "number": groups[0], "sizes": listed}
    return join(deal % {"count": len(sizes)}, text % parts)


def facing(rules: Rules) -> str:
    if rules.face_up is None:
        return _("Every card in the piles is face up.")
    down = sum(rules.face_down)
    top = ngettext(
        "Only the top card of each pile is face up.",
        "The top %(count)d cards of each pile are face up.",
        rules.face_up,
    )
    rest = ngettext(
        "That leaves %(count)d card face down.", "That leaves %(count)d cards face down.", down
    )
    return join(top % {"count": rules.face_up}, rest % {"count": down})


def starting_stock(rules: Rules) -> str:
    return ngettext(
        "The other card is the stock, face down.",
        "The other %(count)d cards are the stock, face down.",
        rules.stock_size,
    ) % {"count": rules.stock_size}


def starting_foundations(rules: Rules) -> str:
    return ngettext(
        "The foundation starts empty.", "The %(count)d foundations start empty.", rules.foundations
    ) % {"count": rules.foundations}
