"""What a click or a drag means, as plain legal moves."""

from ..descriptions import Choice
from ..errors import IllegalMoveError, gettext_noop
from ..notation import CELL, FOUNDATION, HOME, REDEAL, STOCK, TABLEAU, TURN, Line, Move, Pile
from ..position import Position
from .moves import Openings, stock_move
from .refusals import check, check_landing, lifted
from .relay import capacity, relay


def choices(position: Position) -> dict[tuple[Pile, int], Choice]:
    """For each card that can be picked up, keyed by its pile and how many cards come along."""
    openings = Openings(position)
    singles = position.tops()
    if position.rules.take_back:
        singles += position.foundation_tops()
    found = {}
    for source, card in singles:
        targets = openings.for_single(card, source)
        found[source, 1] = Choice(targets, _preferred(source, targets))
    for slot, cards in enumerate(position.tableau):
        for size in range(2, position.run_length(slot) + 1):
            targets = openings.builds(cards[-size]) + openings.spaces_for(cards[-size])
            if not position.rules.moves_runs:
                targets = [pile for pile in targets if size <= capacity(openings, pile)]
            found[Pile(TABLEAU, slot), size] = Choice(targets, targets[0] if targets else None)
    return found


def click(position: Position, source: Pile, size: int) -> Line:
    if source == STOCK:
        turn = stock_move(position) or (REDEAL if position.rules.redeal else TURN)
        return (check(position, turn),)
    card = lifted(position, source, size)
    if source.kind == FOUNDATION:
        raise IllegalMoveError(gettext_noop("To take a card back from a foundation, drag it."))
    openings = Openings(position)
    if size == 1:
        target = _preferred(source, openings.for_single(card, source))
    else:
        # No later target leaves more room for a relay than the first, so only that is tried.
        target = next(iter(openings.builds(card) + openings.spaces_for(card)), None)
    if target is None:
        raise IllegalMoveError(gettext_noop("The %(card)s has nowhere to go."), card=card.label)
    return drag(position, Move(source, target, size))


def drag(position: Position, move: Move) -> Line:
    """A drop on any foundation finds the right one; a run is relayed where it must be."""
    if move.target.kind == FOUNDATION:
        card = lifted(position, move.source, move.size)
        if move.target not in position.homes(card):
            move = move._replace(target=HOME)
    elif move.size > 1 and not position.rules.moves_runs and move.target.kind in (TABLEAU, CELL):
        check_landing(position, lifted(position, move.source, move.size), move)
        return relay(Openings(position), move)
    return (check(position, move),)


def _preferred(source: Pile, targets: list[Pile]) -> Pile | None:
    if source.kind == FOUNDATION:
        return None
    return next((pile for pile in targets if pile.kind != CELL or source.kind == TABLEAU), None)
