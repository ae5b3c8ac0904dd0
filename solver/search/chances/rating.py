"""The fair chance of a position and of its moves."""

from collections.abc import Hashable, Sequence

from games.rules import Line, Move, Position, Unseen, apply, legal_moves

from ..choosing import own_player
from ..playouts.plans import plans
from ..result import Verdict
from .advice import advise
from .known import known_chance
from .results import Analysis, Chance, RatedMove
from .sampling import load_kernel, results_after
from .styles import style_for
from .views import View

#: Where every card is known: the search's budget for a position, and for all its moves together.
_POSITIONS, _POSITIONS_FOR_MOVES = 200_000, 1_000_000
_PLAYS_FOR_A_MOVE = 8
_FEWEST_REDEALS, _MOST_REDEALS = 64, 512
#: For the games with a player of their own, by family: as many as its play-outs allow.
_OWN_REDEALS = {"building": 192, "spider": 64, "pyramid": 512, "tripeaks": 512}
#: When all moves are rated, a play-out stops at these log-odds (over 99%), to save its easy end.
_SURE = 5.0


def chance(
    position: Position, unseen: Unseen | None = None, *, redeals: int = 256, sample: int = 0
) -> Chance:
    """The chance of the position alone. Where every card is known, `redeals` limits the plays."""
    view = View.of(position, unseen)
    if view.is_open:
        return known_chance(view.position, positions=_POSITIONS, plays=redeals)
    return Chance(float(results_after(view, [()], redeals, sample).mean()), redeals=redeals)


def compare(
    position: Position,
    lines: Sequence[Line],
    unseen: Unseen | None = None,
    *,
    redeals: int,
    sample: int = 0,
) -> list[list[float]]:
    """For each line, a result from 0 to 1 on each of the same redeals, which are made before it.

    A line may be empty, and only its last move may show an unseen card.
    """
    return [
        row.tolist() for row in results_after(View.of(position, unseen), lines, redeals, sample)
    ]


def analyse(
    position: Position, unseen: Unseen | None = None, *, redeals: int | None = None, sample: int = 0
) -> Analysis:
    """Every legal move, rated on the same redeals. By default there are as many as is quick."""
    view = View.of(position, unseen)
    if view.is_open:
        return _analyse_known(view.position)
    lines = [_with_plan(view, line) for line in ((), *((m,) for m in legal_moves(view.position)))]
    # Most moves are steps of a few plans, and each plan is played out once.
    shapes = [view.end_of(line).shape for line in lines]
    distinct = dict(zip(reversed(shapes), reversed(lines), strict=True))
    if redeals is None:
        redeals = _quick_redeals(view, len(distinct))
    means = results_after(view, list(distinct.values()), redeals, sample, sure=_SURE).mean(axis=1)
    chances = dict(zip(distinct, means.tolist(), strict=True))
    moves = [
        RatedMove(chances[shape], redeals=redeals, move=line[0], line=line)
        for line, shape in zip(lines[1:], shapes[1:], strict=True)
    ]
    # Among equals, the player's own plan is first, and a move that it would take back is last.
    own = lines[0][:1]
    moves.sort(key=lambda rated: (-rated.chance, rated.line[:1] != own, len(rated.line)))
    return Analysis(chances[shapes[0]], redeals=redeals, moves=tuple(moves))


def _with_plan(view: View, line: Line) -> Line:
    """The line, and how the player of the play-outs would go on from it."""
    rules, end = view.position.rules, view.end_of(line)
    if view.shows_a_card(end) or view.can_look_through_stock:
        return line
    if rules.turns > 1:
        return line + advise(end, view.unseen, quick=True)
    if not (style := style_for(rules)):
        return line
    load_kernel()
    found = plans(end, style.quick)
    return (*line, *found[0].line) if found else line


def _quick_redeals(view: View, lines: int) -> int:
    """Play-outs are shorter late in a game, so there can be more of them."""
    rules = view.position.rules
    if not (style := style_for(rules)):
        return _OWN_REDEALS[rules.family] if own_player(rules) else _FEWEST_REDEALS
    at_deal = rules.stock_size + sum(rules.face_down)
    left = 1 if rules.redeal else (view.unseen.cards + 10) / (at_deal + 10)
    return min(max(round(style.analysis / left / lines), _FEWEST_REDEALS), _MOST_REDEALS)


def _analyse_known(position: Position) -> Analysis:
    whole = chance(position)
    after: dict[Move, Position] = {move: apply(position, move) for move in legal_moves(position)}
    distinct: dict[Hashable, Position] = {each.shape: each for each in after.values()}
    budget = min(_POSITIONS_FOR_MOVES // max(len(distinct), 1), _POSITIONS)
    chances = {
        shape: whole
        if whole.verdict is Verdict.LOST
        else known_chance(each, positions=budget, plays=_PLAYS_FOR_A_MOVE)
        for shape, each in distinct.items()
    }
    moves = [RatedMove(**vars(chances[each.shape]), move=m, line=(m,)) for m, each in after.items()]
    moves.sort(key=_worth, reverse=True)
    if moves and moves[0].verdict is Verdict.WON:
        whole = Chance(1.0, Verdict.WON, ease=whole.ease)
    return Analysis(**vars(whole), moves=tuple(moves))


def _worth(rated: RatedMove) -> tuple[float, bool, bool, float]:
    """A proved win comes before a hope, and the easier win first."""
    is_won, is_lost = rated.verdict is Verdict.WON, rated.verdict is Verdict.LOST
    return rated.chance, is_won, not is_lost, rated.ease or 0
