"""The ways in which lines of cards can make a tableau, and the choice among them.

Lines that are not marked as piles may be piles or rows. Every reading that fits is listed, and
those that play could not have led to give way to those that it could. If two are left, the
board is refused: a guess would solve a board that nobody meant.
"""

import re
from dataclasses import dataclass, replace
from itertools import combinations, pairwise
from typing import NamedTuple

from ..dealing import rows
from ..errors import BoardError, gettext_noop, ngettext_noop
from ..row import Rules
from .grid import Slots, gaps_in, shows_short_piles, slots_of
from .layout import Kind, TextLine, TypedCard, without_hyphens
from .words import is_cards, read_words

Piles = list[list[TypedCard]]

_EMPTY_FIELD = re.compile(r"\w *(?:[,\t|] *){2,}\w")
_NEXT_FIELD = re.compile(r"\w *[,\t|] *\w")


class Reading(NamedTuple):
    #: A BoardError for a reading that is possible, but that the text does not spell out.
    piles: Piles | BoardError
    #: Whether play could have led to it.
    plausible: bool


@dataclass(frozen=True)
class Tableau:
    """The lines between the first and the last line of cards, and what is known around them."""

    rules: Rules
    lines: list[TextLine]
    #: The numbers of blank lines that may stand for empty piles above the first line.
    blanks_above: range = range(1)
    blanks_below: int = 0
    #: How far the headings are indented.
    margin: int = 0
    #: Whether no card is home and the tableau has as many cards as a deal.
    untouched: bool = False
    #: How many cards the stock has dealt onto each pile. They lie on any card.
    dealt_on: int = 0

    @property
    def filled(self) -> list[TextLine]:
        return [line for line in self.lines if not line.blank]

    @property
    def with_cards(self) -> list[TextLine]:
        return [line for line in self.lines if line.cards]

    @property
    def counts(self) -> list[int]:
        return [len(line.cards) for line in self.with_cards]

    @property
    def kinds(self) -> set[Kind]:
        return {line.kind for line in self.with_cards}

    @property
    def evenly_spaced(self) -> bool:
        """Whether a blank line stands between every two lines or none, and so means nothing."""
        after = [below.blank for line, below in pairwise(self.lines) if not line.blank]
        return all(after) or not any(after)

    @property
    def has_deal_rows(self) -> bool:
        return self.counts == [len(row) for row in rows(self.rules)]

    @property
    def has_deal_piles(self) -> bool:
        return tuple(len(line.cards) for line in self.filled) == self.rules.pile_sizes


def read_tableau(tableau: Tableau, *, pad: bool = False) -> Piles:
    """The piles, or BoardError. With `pad`, lines that may be piles are, however few they are."""
    if not tableau.has_deal_rows:
        tableau = _split_at_separators(tableau)
    tableau = replace(tableau, lines=without_hyphens(tableau.lines))
    if tableau.kinds <= {Kind.PILE}:
        return _marked_piles(tableau, checked=not pad)
    if any(line.kind is Kind.PILE for line in tableau.lines):
        return _partly_marked_piles(tableau, pad=pad)
    if piles := _rows_with_gaps(tableau) or _fresh_deal(tableau):
        return piles
    _check_not_broken_rows(tableau)
    if pad:
        return _padded(tableau, tableau.blanks_above[-1])
    return _choose(tableau, _as_piles(tableau), _as_rows(tableau))


def misfit(tableau: Tableau, piles: Piles, *, any_order: bool = False) -> TypedCard | None:
    """The first card that can have been neither dealt nor played to where it lies."""
    rules = tableau.rules
    marks = any(card.down for pile in piles for card in pile)
    for slot, pile in enumerate(piles):
        slots = range(rules.piles) if any_order else [slot]
        faults = [
            [
                card
                for depth, card in enumerate(pile)
                if not _may_lie(rules, each, depth, card, pile[depth - 1], marks)
            ]
            for each in slots
        ]
        spare = tableau.dealt_on
        faults = [[card for card in each[:spare] if card.down] + each[spare:] for each in faults]
        if all(faults):
            return faults[0][0]
    return None


def _may_lie(
    rules: Rules, slot: int, depth: int, card: TypedCard, under: TypedCard, marks: bool
) -> bool:
    if card.down:
        return depth < rules.face_down[slot] and (not depth or under.down)
    if not depth or rules.builds_on(card.card, under.card):
        return True
    was_uncovered = marks and not under.down and depth <= rules.face_down[slot]
    return depth < rules.pile_sizes[slot] and not was_uncovered


def _choose(tableau: Tableau, as_piles: list[Reading], as_rows: list[Reading]) -> Piles:
    everything = as_piles + as_rows
    left = [each for each in everything if each.plausible]
    if not left and not any(isinstance(each.piles, list) for each in everything):
        raise _too_few_or_many(tableau)
    # A reading that is neither spelt out nor plausible stands in the way only of a poor one.
    left = left or everything
    spelt = [each.piles for each in left if isinstance(each.piles, list)]
    if any(each in as_piles for each in left) and any(each in as_rows for each in left):
        if len(spelt) == len(left) and _same(spelt):
            return spelt[0]
        if not any(isinstance(each.piles, list) for each in as_piles):
            raise _too_few_or_many(tableau)
        _check_not_a_slip(tableau, spelt[0] if spelt else [])
        raise _piles_or_rows(tableau)
    for each in left:
        if isinstance(each.piles, BoardError):
            raise _slip(tableau) if tableau.untouched and len(tableau.counts) > 1 else each.piles
    if not _same(spelt):
        raise tableau.lines[0].error(
            gettext_noop(
                "The blank lines above line %(line)d or those below the piles could be the empty "
                "piles. Write an empty pile as a lone colon."
            )
        )
    _check_not_a_slip(tableau, spelt[0])
    return spelt[0]


def _same(readings: list[Piles]) -> bool:
    return all(each == readings[0] for each in readings)


def _reading(tableau: Tableau, piles: Piles) -> Reading:
    return Reading(piles, misfit(tableau, piles) is None)


# Lines as piles


def _marked_piles(tableau: Tableau, *, checked: bool = True) -> Piles:
    piles = _placed(tableau)
    if checked and len(tableau.filled) < tableau.rules.piles:
        # Rows, or the piles of a smaller game, would pass for piles with the empty ones left out.
        fault = misfit(tableau, piles, any_order=not tableau.untouched)
        if fault or (tableau.has_deal_rows and len(tableau.counts) > 1):
            raise _too_few_or_many(tableau)
    if checked and (len(tableau.filled) < tableau.rules.piles or misfit(tableau, piles)):
        _check_not_marked_rows(tableau)
    return piles


def _check_not_marked_rows(tableau: Tableau) -> None:
    """Someone who is told to begin each pile with a colon may put one before each row."""
    lines = tableau.with_cards
    if len(lines) < 2 or not (gaps := gaps_in(lines)):
        return
    slots = _grid(tableau)
    if len(gaps) == len(lines) or (slots and any(row[-1] >= len(row) for row in slots)):
        raise gaps[0].error(
            gettext_noop(
                "Line %(line)d is marked as a pile, but has gaps as a row does. "
                "Close the gaps, or take the marks off the rows."
            )
        )


def _placed(tableau: Tableau) -> Piles:
    """Marked piles, each at its number if they have numbers."""
    lines, count = tableau.filled, tableau.rules.piles
    if len(lines) > count:
        raise _too_few_or_many(tableau)
    labels = [line.label for line in lines if line.label is not None]
    # Markdown lets every item of a list be number 1.
    if len(labels) < len(lines) or (len(lines) > 2 and set(labels) == {1}):
        return [_pile(line) for line in lines] + [[] for _ in range(count - len(lines))]
    numbered: dict[int, list[TypedCard]] = {}
    for line, label in zip(lines, labels, strict=True):
        slot = label if 0 in labels else label - 1
        if slot in numbered:
            raise line.error(gettext_noop("Line %(line)d repeats pile %(pile)d."), pile=label)
        if slot >= count:
            raise _pile_too_many(tableau.rules, line, slot + 1)
        numbered[slot] = _pile(line)
    return [numbered.get(slot, []) for slot in range(count)]


def _partly_marked_piles(tableau: Tableau, *, pad: bool) -> Piles:
    rules, lines = tableau.rules, tableau.filled
    unmarked = [line for line in tableau.with_cards if line.kind is not Kind.PILE]
    if tableau.kinds == {Kind.PLAIN} or tableau.kinds == {Kind.LISTED}:
        if len(lines) != rules.piles and not pad:
            raise _too_few_or_many(tableau)
        return _placed(tableau)
    # A line without its mark may also be the end of the pile above, with an empty pile left out.
    joined: Piles = []
    for line in lines:
        if joined and line.kind is Kind.PLAIN:
            joined[-1] = joined[-1] + line.cards
        else:
            joined.append(line.cards)
    complete = len(joined) == len(lines) or len(tableau.with_cards) < len(lines)
    shifts = {line.label - slot for slot, line in enumerate(lines) if line.label is not None}
    fits = len(lines) == rules.piles and shifts in (set(), {0}, {1})
    if fits and (pad or complete or misfit(tableau, joined, any_order=True)):
        return _placed(tableau)
    raise _unmarked(unmarked[0])


def _as_piles(tableau: Tableau) -> list[Reading]:
    rules = tableau.rules
    if Kind.ROW in tableau.kinds or len(tableau.filled) > rules.piles:
        return []
    if tableau.kinds == {Kind.LISTED}:
        piles = _placed(tableau)
        if len(tableau.filled) == rules.piles:
            return [_reading(tableau, piles)]
        if misfit(tableau, piles, any_order=True):
            return []
        _check_not_marked_rows(tableau)
        return [Reading(piles, True)]
    if Kind.LISTED in tableau.kinds:
        raise _unmarked(next(line for line in tableau.with_cards if line.kind is Kind.PLAIN))
    if len(tableau.filled) == rules.piles and tableau.evenly_spaced:
        return [_reading(tableau, [_pile(line) for line in tableau.filled])]
    short = rules.piles - len(tableau.lines)
    if short == 0:
        return [_reading(tableau, _padded(tableau, 0))]
    aboves = {min(above, short) for above in tableau.blanks_above}
    ways = [_padded(tableau, n) for n in sorted(aboves) if 0 <= short - n <= tableau.blanks_below]
    # Blank lines at either end are often only spacing, so they count only for a plausible board.
    found = [Reading(piles, True) for piles in ways if short > 0 and not misfit(tableau, piles)]
    if found or misfit(tableau, [line.cards for line in tableau.filled], any_order=True):
        return found
    return [Reading(_too_few_or_many(tableau), True)]


def _padded(tableau: Tableau, above: int) -> Piles:
    count = tableau.rules.piles
    lines = tableau.filled if len(tableau.filled) == count else tableau.lines
    if len(lines) > count:
        raise _too_few_or_many(tableau)
    empty: Piles = [[]] * (count - len(lines))
    return empty[:above] + [_pile(line) for line in lines] + empty[above:]


def _pile(line: TextLine) -> list[TypedCard]:
    if not all(word.card for word in line.words[: len(line.cards)]):
        raise line.error(gettext_noop("Line %(line)d is a pile, but has a gap among its cards."))
    between = [line.text[a.end : b.start] for a, b in pairwise(line.words)]
    for mark in "|/;":
        # It may end the face-down cards, or begin another pile.
        if 0 < sum(mark in text for text in between) < len(between):
            raise line.error(
                gettext_noop(
                    "Line %(line)d has “%(text)s” inside a pile. Give each pile a line, "
                    "and write a face-down card as <5H>."
                ),
                text=mark,
            )
    return line.cards


def _split_at_separators(tableau: Tableau) -> Tableau:
    """Several piles or rows on a line, such as `4C 2C; 9C 8C`, get a line each."""
    if tableau.kinds != {Kind.PLAIN} or len(tableau.filled) >= tableau.rules.piles:
        return tableau
    for separator in [*";|/,\t", "  ", " "] if len(tableau.lines) == 1 else ";/":
        split = [line.text.strip().strip("|").split(separator) for line in tableau.lines]
        parts = [part for each in split for part in each]
        if len(parts) == len(split) or not all(map(is_cards, parts)):
            continue
        if separator[0] == " " and (len(parts) != tableau.rules.piles or not all(parts)):
            continue
        if any(len(read_words(part)) > 1 for part in parts):
            lines = [
                replace(line, text=part.strip(), kind=line.kind if part.strip() else Kind.BLANK)
                for line, each in zip(tableau.lines, split, strict=True)
                for part in (each if each[-1] or len(parts) == tableau.rules.piles else each[:-1])
            ]
            return replace(tableau, lines=lines, blanks_above=range(1), blanks_below=0)
    return tableau


# Lines as rows


def _columns(tableau: Tableau, slots: Slots) -> Piles:
    piles: Piles = [[] for _ in tableau.rules.pile_sizes]
    for line, row in zip(tableau.with_cards, slots, strict=True):
        for slot, card in zip(row, line.cards, strict=True):
            piles[slot].append(card)
    return piles


def _grid(tableau: Tableau) -> Slots | None:
    try:
        return slots_of(tableau.rules, tableau.with_cards, tableau.margin)
    except BoardError:
        return None


def _rows_with_gaps(tableau: Tableau) -> Piles | None:
    """Gaps that line up are no accident: the lines are rows."""
    slots = _grid(tableau)
    if not slots:
        return None
    lines, count = tableau.with_cards, tableau.rules.piles
    has_gaps = gaps_in(lines) and any(row != list(range(len(row))) for row in slots)
    # Piles that are filled out to one length would end where the longest does.
    ends_in_gaps = all(len(ln.words) == count and not ln.words[-1].card for ln in lines)
    if not (has_gaps or (ends_in_gaps and len(tableau.filled) != count)):
        return None
    piles = _columns(tableau, slots)
    if fault := misfit(tableau, piles):
        raise _unreachable(tableau.rules, fault)
    return piles


def _fresh_deal(tableau: Tableau) -> Piles | None:
    rules, lines = tableau.rules, tableau.with_cards
    if tableau.has_deal_piles and Kind.ROW not in tableau.kinds:
        return _placed(tableau)
    listed_piles = Kind.LISTED in tableau.kinds and len(lines) == rules.piles
    if not tableau.has_deal_rows or listed_piles:
        return None
    # Klondike's rows begin further and further to the right, however far they are indented.
    gaps = gaps_in(lines, leading=rows(rules)[-1][0] == 0)
    if any(len(line.cards) < rules.piles for line in gaps):
        return None
    return _columns(tableau, rows(rules))


def _check_not_broken_rows(tableau: Tableau) -> None:
    """Rows that do not line up must not be taken for piles."""
    counts = tableau.counts
    rises = sum(above < below for above, below in pairwise(counts))
    is_like_rows = rises <= 1 and max(counts) <= tableau.rules.piles + 1
    gaps = gaps_in(tableau.with_cards)
    if len(gaps) == 1 and _are_untidy_piles(tableau):
        return
    # Piles have no empty fields between their cards, however they are spaced.
    holed = sum(bool(_EMPTY_FIELD.search(line.text)) for line in gaps)
    is_table = holed > 1 and any(_NEXT_FIELD.search(line.text) for line in tableau.with_cards)
    if gaps and (is_like_rows or is_table or len(counts) > tableau.rules.piles):
        slots_of(tableau.rules, tableau.with_cards, tableau.margin)


def _are_untidy_piles(tableau: Tableau) -> bool:
    """Whether the lines are plausible piles, and more than one slip away from plausible rows."""
    rules, lines = tableau.rules, tableau.with_cards
    if len(tableau.lines) != rules.piles or misfit(tableau, [ln.cards for ln in tableau.lines]):
        return False
    strays = [
        card
        for depth, (above, line) in enumerate(pairwise(lines), start=1)
        for card in line.cards
        if not any(
            _may_lie(rules, slot, depth, card, under, marks=False)
            for under in above.cards
            for slot in range(rules.piles)
        )
    ]
    return len(strays) > 1 or (len(lines) < rules.piles - 1 and not tableau.evenly_spaced)


def _as_rows(tableau: Tableau) -> list[Reading]:
    rules, lines, counts = tableau.rules, tableau.with_cards, tableau.counts
    if counts[0] > rules.piles or counts != sorted(counts, reverse=True):
        # Rows with a line break in the wrong place still have their gaps, or their full lines.
        full = [count == rules.piles for count in counts]
        were_rows = all(full[:2]) or sum(full) * 2 > len(full) or gaps_in(lines)
        return [Reading(_too_few_or_many(tableau), False)] if were_rows else []
    if not tableau.evenly_spaced:
        # A stray blank line among rows would pass for an empty pile.
        is_piles = not misfit(tableau, [line.cards for line in lines], any_order=True)
        if is_piles or not _could_be_rows(tableau, lines):
            return []
        stray = next(line for line in tableau.lines if line.blank).error(
            gettext_noop(
                "Line %(line)d is blank, but the lines around it look like rows. "
                "Remove it, or begin each pile with a colon."
            )
        )
        return [Reading(stray, True)]
    # A list is one of piles, unless it begins with a full row.
    if tableau.kinds == {Kind.LISTED} and counts[0] < rules.piles:
        return []
    if any(not line.cards and len(line.words) == 1 for line in tableau.filled):
        return []
    if shows_short_piles(rules, lines) and (slots := _grid(tableau)):
        reading = _reading(tableau, _columns(tableau, slots))
        # With every card still on the tableau, a row that is cut short is more likely a slip.
        if not tableau.untouched or all(len(line.words) == rules.piles for line in lines):
            return [reading]
    short = next((line for line in lines if len(line.cards) < rules.piles), lines[-1])
    unclear = short.error(
        gettext_noop(
            "Line %(line)d looks like a row, but does not show which piles its cards are in. "
            "Give every row a card or -- for each pile."
        )
    )
    return [Reading(unclear, _could_be_rows(tableau, lines))]


def _could_be_rows(tableau: Tableau, lines: list[TextLine]) -> bool:
    """Whether some choice of gaps would make plausible rows of the lines."""
    rules = tableau.rules
    marks = any(card.down for line in lines for card in line.cards)
    ways = {tuple(range(rules.piles))}
    above = lines[0].cards[:1] * rules.piles
    for depth, line in enumerate(lines):
        ways = {
            tuple(slots[index] for index in chosen)
            for slots in ways
            for chosen in combinations(range(len(slots)), len(line.cards))
            if all(
                _may_lie(rules, slots[index], depth, card, above[index], marks)
                or (tableau.dealt_on and not card.down)
                for index, card in zip(chosen, line.cards, strict=True)
            )
        }
        above = line.cards
    return bool(ways)


# Refusals


def _check_not_a_slip(tableau: Tableau, piles: Piles) -> None:
    """A board that has all the cards of a deal and cannot come from play is a mistyped deal."""
    rules, counts = tableau.rules, tableau.counts
    mirrored = tuple(reversed(counts)) == rules.pile_sizes
    differences = [
        abs(a - b) for a, b in zip(counts, _nearest_deal(tableau), strict=False) if a != b
    ]
    near = len(differences) <= 2 or sum(differences) <= 6 or len(counts) != rules.piles
    near = near or counts.count(rules.piles) > 2
    if tableau.untouched and near and not mirrored and misfit(tableau, piles):
        raise _slip(tableau)


def _nearest_deal(tableau: Tableau) -> list[int]:
    """The lengths of a deal's rows or of its piles, whichever the lines are more like."""
    shapes = [[len(row) for row in rows(tableau.rules)], list(tableau.rules.pile_sizes)]
    return max(shapes, key=lambda sizes: sum(map(int.__eq__, sizes, tableau.counts)))


def _slip(tableau: Tableau) -> BoardError:
    rules = tableau.rules
    for line, expected in zip(tableau.with_cards, _nearest_deal(tableau), strict=False):
        if len(line.cards) != expected:
            return line.error(
                ngettext_noop(
                    "Line %(line)d has %(found)d card, where a deal of %(game)s has %(expected)d. "
                    "If the lines are the piles as they lie, begin each with a colon.",
                    "Line %(line)d has %(found)d cards, where a deal of %(game)s has %(expected)d. "
                    "If the lines are the piles as they lie, begin each with a colon.",
                    len(line.cards),
                ),
                found=len(line.cards),
                game=rules.name,
                expected=expected,
            )
    return _piles_or_rows(tableau)


def _piles_or_rows(tableau: Tableau) -> BoardError:
    return tableau.lines[0].error(
        gettext_noop(
            "From line %(line)d on, the lines could be piles or rows. Begin each pile with "
            "a colon, or give every row a card or -- for each pile."
        )
    )


def _unreachable(rules: Rules, fault: TypedCard) -> BoardError:
    return fault.line.error(
        gettext_noop(
            "Line %(line)d: read in rows, %(card)s lies where %(game)s can neither deal nor "
            "play it. Check the gaps, or write each pile on a line that begins with a colon."
        ),
        card=fault.card,
        game=rules.name,
    )


def _unmarked(line: TextLine) -> BoardError:
    return line.error(
        gettext_noop(
            "Line %(line)d is not marked as the other piles are. "
            "Mark it, give it a heading, or join it to the line above."
        )
    )


def _pile_too_many(rules: Rules, line: TextLine, extra: int) -> BoardError:
    return line.error(
        gettext_noop("Line %(line)d would be pile %(extra)d, but %(game)s has %(piles)d."),
        extra=extra,
        game=rules.name,
        piles=rules.piles,
    )


def _too_few_or_many(tableau: Tableau) -> BoardError:
    rules, found = tableau.rules, tableau.filled
    if tableau.kinds == {Kind.PLAIN}:
        row_sizes = [len(row) for row in rows(rules)]
        if tableau.untouched and sum(map(int.__eq__, row_sizes, tableau.counts)) > 1:
            return _slip(tableau)
        if not tableau.evenly_spaced and all(line.kind is Kind.PLAIN for line in found):
            found = tableau.lines
    if len(found) > rules.piles:
        return _pile_too_many(rules, found[rules.piles], rules.piles + 1)
    return found[-1].error(
        gettext_noop(
            "The piles end at line %(line)d with pile %(found)d, but %(game)s has %(piles)d. "
            "Give each pile a line, and write an empty one as a lone colon."
        ),
        found=len(found),
        game=rules.name,
        piles=rules.piles,
    )
