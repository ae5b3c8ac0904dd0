"""Finding a puzzle along a deal's winning line. docs/puzzles.md lists what one must pass."""

from collections.abc import Iterator
from itertools import accumulate
from random import Random

from games.puzzles.seeds import Seed
from games.rules import (
    DECK,
    FOUNDATION,
    Line,
    Position,
    Rules,
    SendHome,
    apply,
    can_finish,
    deal,
    encode,
    format_line,
    replay,
    send_home,
)
from games.rules.goals import Aim, Goal, copies_home
from solver.search import Verdict, hint, prove, solve
from solver.search.goals import Moves, fewest_moves, reach, shortest

from .ideas import themes_of
from .strengths import first_rating

FEWEST_MOVES = 4
#: Each deal draws one of these as its most, so that long puzzles do not crowd out short ones.
MOST_MOVES = (6, 7, 8, 9, 10, 10)
#: At least so many moves do not simply shift a card that is in the way.
PREPARING_MOVES = 1
#: Hasty players get so many moves more, so that counting moves is not the whole idea.
SPARE_MOVES = 2
#: Parking gets more moves than there are places to park in.
PARKING_MOVES = 30
HASTY_NOISES = (0, 40, 40, 80, 80, 120, 120, 160)

#: How often each aim is looked for. The rarer ones are drawn more often.
_WITH_CELLS = {Aim.HOME: 4, Aim.CELLS: 2, Aim.SPACES: 3}
_WITH_A_STOCK = {Aim.HOME: 2, Aim.TURN_UP: 5, Aim.WASTE: 2, Aim.SPACES: 1}
_FEWEST_CARDS, _FEWEST_FACE_DOWN = 24, 4
#: Budgets, in positions. A solution that takes a longer look is no two-minute exercise.
_LOOK, _PROOF, _WIN = 1_000, 60_000, 60_000
_OTHER_LINES = 8


def find(rules: Rules, number: int) -> Seed | None:
    """The same deal always gives the same puzzle, or none."""
    line = prove(deal(rules, number), positions=_WIN).moves
    positions = list(accumulate(line, apply, initial=deal(rules, number)))
    rng, weights = Random(number), _WITH_CELLS if rules.cells else _WITH_A_STOCK
    [aim], most = rng.choices(list(weights), list(weights.values())), rng.choice(MOST_MOVES)
    # Neighbouring positions mostly pose the same problems.
    places = [at for at, position in enumerate(positions) if line and _is_quiet(position)][::2]
    for at in rng.sample(places, len(places)):
        for goal in _goals(positions[at], aim, most):
            if seed := _puzzle(number, line[:at], positions[at], goal):
                return seed
    return None


def _is_quiet(position: Position) -> bool:
    """Whether a player would stop and think here: much is left, and no card is plainly due home."""
    rules = position.rules
    sending = SendHome.EVERY if rules.send_home is SendHome.EVERY else SendHome.SAFE
    return (
        len(DECK) * rules.decks - sum(position.foundations) >= _FEWEST_CARDS
        and (rules.is_open or sum(position.hidden) >= _FEWEST_FACE_DOWN)
        and not (can_finish(position) or send_home(position, sending))
    )


def _goals(position: Position, aim: Aim, moves: int) -> Iterator[Goal]:
    free, spaces = position.cells.count(None), position.tableau.count(())
    match aim:
        case Aim.HOME:
            for card in DECK:
                if any(0 < card.rank - top <= 3 for top in position.foundations[card.suit :: 4]):
                    yield Goal(aim, copies_home(position, card) + 1, moves, card)
        case Aim.TURN_UP:
            for pile, down in enumerate(position.hidden, start=1):
                if down:
                    yield Goal(aim, down, moves, pile=pile)
        case Aim.WASTE if position.waste:
            yield Goal(aim, len(position.waste), moves, position.waste[-1])
        case Aim.SPACES if spaces < 2:
            yield Goal(aim, spaces + 1, moves)
        case Aim.CELLS:
            for number in range(min(free + 5, len(position.cells)), free + 1, -1):
                yield Goal(aim, number, moves)


def _puzzle(number: int, before: Line, position: Position, goal: Goal) -> Seed | None:
    # Hasty play is far cheaper than a search, and says how short a solution would have to be.
    hasty = _hasty(position, goal, Moves.ANY, 0)
    least = max(FEWEST_MOVES, fewest_moves(position, goal) + PREPARING_MOVES)
    if (most := len(hasty) - SPARE_MOVES - 1 if hasty else goal.moves) < least:
        return None
    solution = shortest(position, goal._replace(moves=most), budget=_LOOK).line or ()
    goal, end = goal._replace(moves=len(solution)), replay(position, solution)
    if len(solution) < max(least, 2 * _cards_sent_home(solution)) or not _gains(position, end):
        return None
    if can_be_hurried(position, goal) or can_be_parked(position, goal):
        return None
    themes = themes_of(position, goal, solution)
    after = hint(end, positions=_WIN) if themes else None
    if not after or after.verdict is not Verdict.WON or _is_a_lottery(position, goal):
        return None
    return Seed(
        deal=number,
        goal=str(goal),
        themes=tuple(themes),
        rating=first_rating(position, goal),
        position=encode(position),
        solution=format_line(solution),
        before=format_line(before),
        after=format_line(after.moves),
    )


def _gains(start: Position, end: Position) -> bool:
    """Whether the line brings more than the cells and empty piles that it uses up."""

    def worth(position: Position) -> int:
        room = position.cells.count(None) + position.tableau.count(())
        return room + sum(position.foundations) - sum(position.hidden) - len(position.waste)

    return worth(end) > worth(start)


def can_be_parked(position: Position, goal: Goal) -> bool:
    """False only if it is proved that no number of such moves meets the goal."""
    endless = goal._replace(moves=PARKING_MOVES)
    return not reach(position, endless, budget=_PROOF, moves=Moves.PARKING).is_impossible


def can_be_hurried(position: Position, goal: Goal) -> bool:
    """By players who never think ahead. Half of them only click, and so follow the click rule."""
    return any(
        _hasty(position, goal, moves, seed)
        for moves in (Moves.CLICKS, Moves.ANY)
        for seed in range(len(HASTY_NOISES))
    )


def _hasty(position: Position, goal: Goal, moves: Moves, seed: int) -> Line:
    longer, noise = goal._replace(moves=goal.moves + SPARE_MOVES), HASTY_NOISES[seed]
    found = reach(
        position, longer, budget=longer.moves, moves=moves, goes_back=False, noise=noise, seed=seed
    )
    return found.line or ()


def _cards_sent_home(line: Line) -> int:
    return sum(move.target.kind == FOUNDATION for move in line)


def _is_a_lottery(position: Position, goal: Goal) -> bool:
    """Whether one of a few other solutions loses the game, which a player could hardly foresee."""
    lines = (reach(position, goal, budget=_LOOK, noise=400, seed=n) for n in range(_OTHER_LINES))
    ends = {end.shape: end for end in (replay(position, each.line) for each in lines if each.line)}
    return any(solve(end, positions=_WIN).verdict is Verdict.LOST for end in ends.values())
