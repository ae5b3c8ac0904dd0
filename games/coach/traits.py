"""Which games each piece of the solver page's help, and each of its controls, is true for."""

from collections.abc import Callable

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.rules import VARIANTS, Rules, layout

from .editor import is_spider

_TRAITS: dict[str, Callable[[Rules], object]] = {
    "piles": lambda rules: not layout(rules).places,
    "rows": lambda rules: layout(rules).places,
    "face_down": lambda rules: any(rules.face_down),
    "turning_over": lambda rules: any(rules.face_down) and not layout(rules).places,
    "turning_up": lambda rules: any(rules.face_down) and layout(rules).places,
    "cells": lambda rules: rules.cells,
    "waste": lambda rules: rules.stock_size and not is_spider(rules),
    "building_up": lambda rules: not (layout(rules).places or is_spider(rules)),
    "whole_suits": is_spider,
    "one_suit": lambda rules: rules.suits == 1,
    "passes": lambda rules: rules.passes,
    "discards": lambda rules: layout(rules).discards,
    "no_foundations": lambda rules: not rules.foundations,
}


def attributes(chosen: str) -> dict[str, SafeString]:
    """For each trait, what shows an element only while a game that has it is chosen."""
    games = {
        name: [slug for slug, rules in VARIANTS.items() if has(rules)]
        for name, has in _TRAITS.items()
    }
    return {
        name: format_html(
            'data-games="{}"{}', " ".join(slugs), "" if chosen in slugs else " hidden"
        )
        for name, slugs in games.items()
    }
