"""A position as markup, which static/css/table-board.css lays out with no script.

This runs on every move, so it joins cached strings where a template would loop.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from math import ceil

from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext, ngettext

from games.rules import (
    DECK,
    HOME,
    REDEAL,
    STOCK,
    TABLEAU,
    WASTE,
    Card,
    Choice,
    Layout,
    Move,
    Pile,
    Position,
    Rules,
    StockAction,
    choices,
    layout,
    stock_action,
    visible,
)

from .names import card_name, pile_label

Shown = tuple[Card | None, ...]
#: Attributes for the top cards of a pile, by how many cards come along.
Extras = dict[int, str]

_FACE_DOWN = '<div class="card down"></div>'
#: On an upright phone, so many cards side by side are large, small, and as small as they may be.
_LARGE_COLUMNS, _SMALL_COLUMNS, _MOST_COLUMNS = 7, 10, 12
#: Up to so many overlapping rows leave room for the stock under them on a wide screen.
_LOW_ROWS = 4
#: The lengths of pile for which the style sheet has a size of card, and the share of a face-up
#: card's strip that a face-down card saves.
_LENGTHS, _DOWN_SAVES = (5, 9, 11, 14), 0.6
#: So many of the waste's cards are in view. static/js/board/waste.js has the same number.
_FANNED = 3
#: The style sheet can add up no more. docs/games.md states the limit.
_POWERS_OF_TWO = (1, 2, 4, 8, 16)
_code = cache(Pile.__str__)


@dataclass(frozen=True, eq=False)
class _Outline:
    """What is the same on every board of a variant."""

    rules: Rules
    #: The markup, with a `{}` for what depends on the position, and then one for each pile.
    template: str
    #: The piles in that order, each with the attributes that it always has.
    piles: dict[Pile, str]
    plan: Layout
    #: How many cards on top of each pile are in view, where that is not all of them.
    in_view: dict[Pile, int]


def board_html(
    position: Position, *, playable: bool = False, marked: Move | None = None
) -> SafeString:
    """What a player may see. `playable` adds where each card can go; `marked` shows one move."""
    if marked and marked.target == HOME:
        marked = marked._replace(target=layout(position.rules).homes[0])
    extras = _extras(choices(position) if playable else {}, marked)
    return _board(position, visible(position), extras, _marked_piles(marked), playable)


def bare_board_html(position: Position) -> SafeString:
    """The places of the piles, with no card on them."""
    return _board(position, dict.fromkeys(position.piles, ()), {}, {}, False)


def _board(
    position: Position,
    view: Mapping[Pile, Shown],
    extras: Mapping[Pile, Extras],
    marks: Mapping[Pile, str],
    playable: bool,
) -> SafeString:
    language, outline = get_language(), _outline(position.rules)
    faces = _faces(language, playable)
    places, discards = outline.plan.places, outline.plan.discards
    piles = []
    for pile, attributes in outline.piles.items():
        cards = view[pile]
        down = cards.count(None)
        if pile == STOCK:
            attributes += f'{_stock_attributes(stock_action(position))} data-count="{down}"'
        elif pile == WASTE:
            attributes += _waste_attributes(language, len(cards))
            if playable and position.rules.passes:
                attributes += _pass_attributes(position.rules.passes, stock_action(position))
        if pile in marks:
            attributes += f' data-mark="{marks[pile]}"'
        covered = playable and pile in places and pile not in extras
        turned_over = len(cards) if pile == discards else down
        tag = _pile_tag(
            language,
            outline,
            playable,
            pile,
            _spoken_size(pile, cards),
            turned_over,
            covered,
            attributes,
        )
        inside = _cards(faces, cards[down:], outline.in_view.get(pile), extras.get(pile))
        piles.append(f"{tag}{_FACE_DOWN * down}{inside}</div>")
    return SafeString(outline.template.format("" if places else _longest(position), *piles))


def _longest(position: Position) -> str:
    """The length of pile that the cards must leave room for."""
    piles = zip(position.tableau, position.hidden, strict=True)
    longest = max(len(cards) - _DOWN_SAVES * down for cards, down in piles)
    return f' data-longest="{next((each for each in _LENGTHS if longest <= each), _LENGTHS[-1])}"'


def _spoken_size(pile: Pile, cards: Shown) -> int:
    """Only the waste's label counts its cards. For any other pile, 1 stands for some."""
    return len(cards) if pile == WASTE else min(len(cards), 1)


def _extras(
    offered: dict[tuple[Pile, int], Choice], marked: Move | None
) -> dict[Pile, dict[int, str]]:
    extras: dict[Pile, Extras] = {}
    hinted = (marked.source, marked.size) if marked and marked != REDEAL else None
    for (pile, size), (targets, click) in offered.items():
        if marked and (pile, size) == hinted:
            click = marked.target
        text = f' data-targets="{" ".join(map(_code, targets))}"'
        extras.setdefault(pile, {})[size] = f'{text} data-click="{_code(click)}"' if click else text
    if hinted and hinted[0] != STOCK:
        of_pile = extras.setdefault(hinted[0], {})
        of_pile[hinted[1]] = of_pile.get(hinted[1], "") + ' data-mark="source"'
    return extras


def _marked_piles(marked: Move | None) -> dict[Pile, str]:
    if marked is None:
        return {}
    # Either way round, it is the stock that the player clicks.
    return {STOCK: "source"} if STOCK in marked[:2] else {marked.target: "target"}


def _cards(
    faces: Mapping[Card | None, tuple[str, str]],
    cards: Shown,
    in_view: int | None,
    extras: Extras | None,
) -> str:
    if not cards:
        return ""
    if in_view is None:
        parts = [faces[card][0] for card in cards]
    else:
        parts = [faces[card][1] for card in cards]
        for depth in range(max(len(cards) - in_view, 0), len(cards)):
            parts[depth] = faces[cards[depth]][0]
    for size, attributes in extras.items() if extras else ():
        parts[-size] = parts[-size].replace(">", attributes + ">", 1)
    return "".join(parts)


@cache
def _faces(language: str, playable: bool) -> dict[Card | None, tuple[str, str]]:
    """Each card's element: in view, and wholly covered by another."""
    role = 'role="button"' if playable else 'role="img"'
    return {card: (_face(card, role), _face(card, 'aria-hidden="true"')) for card in DECK}


def _face(card: Card, role: str) -> str:
    attributes = f'data-card="{card}" {role} aria-label="{escape(card_name(card))}"'
    return f'<div class="card" {attributes}><i></i></div>'


@lru_cache(maxsize=4096)
def _pile_tag(
    language: str,
    outline: _Outline,
    playable: bool,
    pile: Pile,
    size: int,
    down: int,
    covered: bool,
    attributes: str,
) -> str:
    # With no face-up card to stand for it, the pile itself is the control.
    is_control = playable and (not size or pile in (STOCK, outline.plan.discards))
    role = "button" if is_control else "group"
    if pile == WASTE and size:
        label = ngettext("Waste, %(count)d card", "Waste, %(count)d cards", size) % {"count": size}
    else:
        label = pile_label(
            pile, empty=not size, face_down=down, rules=outline.rules, covered=covered
        )
    attributes += f' role="{role}" aria-label="{escape(label)}"'
    return f'<div class="pile" data-pile="{pile}"{attributes}>'


@cache
def _waste_attributes(language: str, size: int) -> str:
    caption = gettext("The waste, from bottom to top. Tap the table or press Esc to close it.")
    return f' data-size="{size}" data-caption="{escape(caption)}"'


@cache
def _stock_attributes(action: StockAction) -> str:
    """What the script needs to show a click on the stock before it is answered."""
    deals = f' data-deals-to="{" ".join(map(_code, action.deals_to))}"'
    deals += " data-needs-cards" * action.needs_cards
    if action.refills:
        deals += f' data-refills="{action.refills}"'
    return f'{deals} data-refills-from="{action.refills_from}"' if action.refills_from else deals


def _pass_attributes(passes: int, action: StockAction) -> str:
    parts = {"number": passes - (action.refills or 0), "passes": passes}
    note = escape(gettext("Pass %(number)d of %(passes)d") % parts)
    return f' data-note="{note}"'


@cache
def _outline(rules: Rules) -> _Outline:
    plan = layout(rules)
    columns = "".join(
        f'<div class="column"{_place(plan, pile)}>{{}}</div>' for pile in plan.tableau
    )
    template = (
        f'<div class="board"{_shape(plan)}{{}}>'
        f'<div class="reserve">{"{}" * len(plan.reserve)}</div>'
        f'<div class="homes">{"{}" * len(plan.homes)}</div>'
        f'<div class="tableau">{columns}</div></div>'
    )
    piles = dict.fromkeys((*plan.reserve, *plan.homes, *plan.tableau), "")
    for pile, sign in plan.signs.items():
        piles[pile] += f' data-sign="{escape(sign)}"'
    in_view = {pile: 1 for pile in piles if pile.kind != TABLEAU}
    if WASTE in piles:
        piles[WASTE] += " data-fanned"
        in_view[WASTE] = _FANNED
    if plan.discards:
        piles[plan.discards] += " data-discards"
        in_view[plan.discards] = 0
    return _Outline(rules, template, piles, plan, in_view)


def _shape(plan: Layout) -> str:
    """Which arrangement of the style sheet suits the game, and the numbers that it needs."""
    # The fanned waste takes the room of two cards. Over ten piles, the others make way for that.
    has_waste = WASTE in plan.reserve
    reserve, homes = len(plan.reserve) + has_waste, len(plan.homes)
    broad = has_waste and not plan.long_piles and plan.columns == _SMALL_COLUMNS
    if reserve + homes <= min(plan.columns, _SMALL_COLUMNS) + broad:
        fit = "row"
    elif max(2, ceil(reserve / 5)) + plan.columns + ceil(homes / 4) <= _LARGE_COLUMNS:
        fit = "narrow"
    else:
        fit = "crowded"
    # Beside the tableau there is room for five rows of cards in a narrow game, and else for four.
    beside = ceil(reserve / (5 if fit == "narrow" else 4))
    # There the waste of a plain row fans downwards, and any other sideways.
    if has_waste and (fit != "row" or plan.long_piles or plan.places):
        beside = max(beside, 2)
    counts = {"piles": plan.columns, "reserve": reserve, "homes": homes, "beside": beside}
    # Piles beyond what the style sheet can count go on in another row.
    numbers = _numbers(**{name: min(each, sum(_POWERS_OF_TWO)) for name, each in counts.items()})
    if plan.places:
        height = "tall" if plan.rows > _LOW_ROWS else "low"
        return f'{numbers} data-overlaps="{height}" data-partners="{" ".join(plan.partners)}"'
    flags = " data-wraps" * (plan.columns > _MOST_COLUMNS) + " data-long" * plan.long_piles
    if fit == "row":
        flags += " data-broad" * broad + " data-stock" * (STOCK in plan.reserve)
    return f' data-fit="{fit}"{numbers}{flags}'


def _place(plan: Layout, pile: Pile) -> str:
    if not plan.places:
        return ""
    across, down = plan.places[pile]
    return _numbers(across=across, down=down)


def _numbers(**numbers: int) -> str:
    """Each number as the powers of two that add up to it, since CSS cannot read it otherwise."""
    attributes = ""
    for name, number in numbers.items():
        if not 0 <= number <= sum(_POWERS_OF_TWO):
            raise ValueError(f"A layout's {name} is {number}; the most is {sum(_POWERS_OF_TWO)}.")
        powers = " ".join(str(power) for power in _POWERS_OF_TWO if number & power)
        attributes += f' data-{name}="{powers}"'
    return attributes
