"""Reading an action from a POST. A Django form would cost more than the move itself."""

import re

from django.http import QueryDict
from django.utils.translation import gettext as _

from games.errors import RefusedError, explain
from games.rules import RulesError, parse_card, parse_pile

from .actions import Gesture, Seen
from .clock import Report

_NUMBER = re.compile(r"[0-9]{1,9}")
_MILLISECONDS = re.compile(r"[0-9]{1,15}")
_KEY = re.compile(r"[A-Za-z0-9_-]{0,40}")


def read_seen(data: QueryDict) -> Seen:
    return Seen(read_number(data, "version"), _read_key(data, "key"), data.get("agreed") == "yes")


def read_report(data: QueryDict) -> Report:
    number = read_number(data, "report") if "report" in data else 0
    return Report(_read_key(data, "window"), number, read_clock(data))


def read_clock(data: QueryDict) -> int:
    """The time on the page's clock. No move is refused for want of it."""
    text = data.get("clock", "")
    return int(text) if _MILLISECONDS.fullmatch(text) else 0


def read_gesture(data: QueryDict) -> Gesture:
    target, card, shown = data.get("target"), data.get("card"), data.get("shown")
    try:
        return Gesture(
            source=parse_pile(data.get("source", "")),
            size=read_number(data, "size") if "size" in data else 1,
            target=parse_pile(target) if target else None,
            card=parse_card(card) if card else None,
            shown=parse_pile(shown) if shown else None,
        )
    except RulesError as error:
        raise _malformed(explain(error)) from None


def read_number(data: QueryDict, name: str) -> int:
    text = data.get(name, "")
    if not _NUMBER.fullmatch(text):
        raise _malformed(_("“%(name)s” must be a whole number.") % {"name": name})
    return int(text)


def _read_key(data: QueryDict, name: str) -> str:
    text = data.get(name, "")
    if not _KEY.fullmatch(text):
        detail = _("“%(name)s” is at most 40 letters, digits and dashes.")
        raise _malformed(detail % {"name": name})
    return text


def _malformed(detail: str) -> RefusedError:
    return RefusedError(detail, code="malformed")
