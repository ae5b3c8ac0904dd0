"""The fair player. docs/solver-spider.md says how it plays."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from random import Random

import numpy as np

from games.rules import DEAL_ROW, VARIANTS, Line, Position, Unseen, apply, deal, replay

from ..parts.records import NOWHERE, Records
from .costs import Weights, costs_of
from .plans import first_plan, play_outs
from .records import PILES, line_to, work_for
from .weights import PLAYER

#: Positions imagined for a plan, and before giving up: in a play-out, and for a hint.
QUICK, CAREFUL = (200, 2_500), (10_000, 200_000)
#: Of the varied plays, from hasty to careful.
_LOOKS = (25, 50, 100, 200) * 6
#: Each varied play's weights differ from the tuned ones by up to this share.
_VARIETY = 0.3
#: With these, the best plan is the shortest.
_HASTE = Weights(*[0] * len(Weights._fields))._replace(move=2, deal=1)


def advise(position: Position, unseen: Unseen, *, quick: bool) -> Line:
    """Plan after plan, since one may end at a finished suit or at a card that was seen before."""
    line: Line = ()
    while not position.won and unseen.after(position) == unseen:
        moves = _steady_plan(position) if quick and not line else _best_plan(position, quick=quick)
        if not moves:
            break
        line, position = line + moves, replay(position, moves)
    return line


def results(ends: Sequence[Position], unseen: Unseen, *, redeals: int, sample: int) -> Records:
    rows = [scores(end, unseen, PLAYER[end.rules.suits], QUICK[0], redeals, sample) for end in ends]
    return np.array(np.reshape(rows, (len(ends), redeals)) == 1, float)


def progress(position: Position, most: int | None) -> list[float]:
    as_it_lies, panel = Unseen((0,) * PILES, 0), _panel(position.rules.suits)[:most]
    return [float(scores(position, as_it_lies, *player, 1, 0)[0]) for player in panel]


def warm_up() -> None:
    position = deal(VARIANTS["spider-four-suits"], 1)
    _best_plan(position, quick=True)
    progress(position, 1)


def scores(
    position: Position, unseen: Unseen, weights: Weights, look: int, redeals: int, sample: int
) -> Records:
    """How far the player gets on each redeal, with 1 for a win."""
    deals_first = len(position.stock) < unseen.stock
    if deals_first:
        position = _before_row(position, unseen.stock - len(position.stock))
    starts = accumulate(map(len, position.tableau), initial=len(position.stock))
    places = [*range(unseen.stock)]
    for start, count in zip(starts, unseen.piles, strict=False):
        places += range(start, start + count)
    work, found = work_for(position, costs_of(weights), QUICK[1], peeks=False), np.empty(redeals)
    play_outs(work, look, deals_first, np.array(places, np.int64), sample, found)
    return found


def _before_row(position: Position, dealt: int) -> Position:
    """The last row goes back to the stock, so that it can be redealt."""
    piles, others = position.tableau[:dealt], position.tableau[dealt:]
    return position._replace(
        tableau=(*(cards[:-1] for cards in piles), *others),
        stock=(*position.stock, *(cards[-1] for cards in reversed(piles))),
    )


def _best_plan(position: Position, *, quick: bool) -> Line:
    weights, effort = PLAYER[position.rules.suits], QUICK if quick else CAREFUL
    return plan(position, weights, *effort) or plan(position, weights, *effort, every_move=True)


def _steady_plan(position: Position) -> Line:
    """The quick plan, unless to plan afresh after each of its moves would lead in a circle.

    Then it is the shortest plan, which gets shorter with every move.
    """
    first = moves = _best_plan(position, quick=True)
    seen, later = {position}, position
    while len(moves) > 1:
        later = apply(later, moves[0])
        if later in seen:
            return plan(position, _HASTE, *CAREFUL)
        seen.add(later)
        moves = _best_plan(later, quick=True)
    return first


def plan(
    position: Position, weights: Weights, look: int, room: int, *, every_move: bool = False
) -> Line:
    work = work_for(position, costs_of(weights), room, peeks=False)
    work.game["every_move"] = every_move
    end, deals = first_plan(work, look)
    return () if end == NOWHERE else line_to(work.nodes, end) + (DEAL_ROW,) * deals


@cache
def _panel(suits: int) -> list[tuple[Weights, int]]:
    """Players with varied weights, so that a grade reflects the deal and not one player's luck."""
    rng = Random(0)

    def varied() -> Weights:
        return Weights(*(round(w * (1 + _VARIETY * (2 * rng.random() - 1))) for w in PLAYER[suits]))

    return [(varied(), look) for look in _LOOKS]
