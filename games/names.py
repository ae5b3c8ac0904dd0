"""What games and cards are called, in the forms that a language's sentences need.

The catalogues take these messages from `GAME_NAMES` and `CARD_NAMES`, not from calls.
"""

import re

from django import template
from django.utils.text import capfirst
from django.utils.translation import pgettext

from games.rules import DECK, VARIANTS, Card, Rules

#: Every template has its filter.
register = template.Library()

GAME, SUIT = "game", "suit"
#: With the names of groups of games, such as "Spider".
GAME_NAMES = sorted(
    {name for rules in VARIANTS.values() for name in (rules.name, rules.name.partition(",")[0])}
)
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
_RANKS = ("Ace", *map(str, range(2, 11)), "Jack", "Queen", "King")
#: For each form, the name of each rank from the Ace up. Its context is "card" and the form.
CARD_NAMES = {
    form: [f"{article}{rank} of %(suit)s" for rank in _RANKS]
    for form, article in {
        "name": "",
        "subject": "the ",
        "object": "the ",
        "indirect": "the ",
    }.items()
}
#: The placeholders for which a translation may ask for a form, as in `%(card.object)s`.
CARD_PARTS = ("card", "top", "below", "other")
CARD_FORM = re.compile(rf"%\(({'|'.join(CARD_PARTS)})\.({'|'.join(CARD_NAMES)})\)s")
_WRITTEN = {text: card for card in DECK for text in (card.label, str(card))}
_SENTENCE_ENDS = re.compile(r"(^|[.!?]\s)[¿¡]?$")


@register.filter
def game_name(game: Rules | str) -> str:
    """For a game, or for its English name. It is `Rules.name` that programs get."""
    return pgettext(GAME, game if isinstance(game, str) else game.name)


def suit_name(suit: int) -> str:
    return pgettext(SUIT, SUIT_NAMES[suit])


def card_name(card: Card, form: str = "name") -> str:
    name = pgettext(f"card {form}", CARD_NAMES[form][card.rank - 1])
    return name % {"suit": suit_name(card.suit)}


def with_cards(sentence: str, **parts: object) -> str:
    """Fill in a translated sentence. A card is a `Card`, to be named, or text such as "Q♠"."""

    def in_form(found: re.Match[str]) -> str:
        given = parts[found[1]]
        name = card_name(given if isinstance(given, Card) else _WRITTEN[str(given)], found[2])
        starts = _SENTENCE_ENDS.search(sentence[: found.start()])
        return str(capfirst(name) if starts else name).replace("%", "%%")

    named = {key: card_name(part) for key, part in parts.items() if isinstance(part, Card)}
    return CARD_FORM.sub(in_form, sentence) % (parts | named)
