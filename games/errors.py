"""Refusals, in a form that both the pages and the API can answer with."""

from django.utils.translation import gettext, ngettext

from games.names import game_name, with_cards
from games.rules import Card, RulesError
from games.rules.errors import Counted, OtherGameError, joined


class RefusedError(Exception):
    """A request that changed nothing, and why."""

    status = 400
    code = "refused"

    def __init__(self, detail: str, *, code: str = "") -> None:
        super().__init__(detail)
        self.detail = detail
        self.code = code or self.code


def explain(error: RulesError) -> str:
    """The rules core's reason, in the player's language."""
    template = error.template
    sentence = ngettext(*template.forms) if isinstance(template, Counted) else gettext(template)
    if not error.params:
        return sentence
    # A typed board's cards are quoted in the notation in which they were typed.
    parts = {
        key: str(part) if isinstance(part, Card) else part for key, part in error.params.items()
    }
    if "game" in parts:
        parts["game"] = game_name(str(parts["game"]))
    if isinstance(error, OtherGameError):
        parts["cause"] = explain(error.cause)
        parts["games"] = joined(list(map(game_name, error.games.values())))
    return with_cards(sentence, **parts)
