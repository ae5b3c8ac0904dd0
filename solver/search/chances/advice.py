"""The strong player, who gives the no-peek hints."""

from collections import Counter
from random import Random

from games.rules import TURN, Line, Position, Unseen, play
from games.rules.purposes import HORIZON, reveals

from ..choosing import own_player
from ..fair import fair_move
from ..playouts.plans import plans
from ..playouts.player import Effort
from ..result import Verdict
from ..solving import hint
from .contest import chosen_line
from .sampling import load_kernel
from .styles import style_for
from .views import View

#: Before it has looked through the stock, it makes only moves that so many redeals agree on.
_VOTERS, _VOTES = 8, 7
#: When it sees no way on, it asks the solver about so many redeals, with this budget for each.
_RESCUES, _RESCUE_POSITIONS = 4, 50_000


def advise(position: Position, unseen: Unseen | None = None, *, quick: bool = False) -> Line:
    """The strong player's moves, as far as the next unseen card; none if it has nothing useful.

    Where every card is known, they are a proved win. Otherwise they make progress that is not
    taken back, so a player who follows them to their end never goes in circles.
    `quick` gives those of the player of the play-outs, which cost less than one play-out.
    """
    view, style = View.of(position, unseen), style_for(position.rules)
    if position.won:
        return ()
    if view.is_open and not (quick and style):
        return hint(view.position).moves
    if player := own_player(position.rules):
        return player.advise(view.position, view.unseen, quick=quick)
    if not style:
        return _untrained_line(view.position)
    load_kernel()
    if view.can_look_through_stock:
        return _agreed_line(view, style.quick)
    if quick:
        return _planned_line(view.position, style.quick)
    return chosen_line(view, style) or _rescue(view)


def _planned_line(position: Position, effort: Effort) -> Line:
    found = plans(position, effort)
    return found[0].line if found else ()


def _agreed_line(view: View, effort: Effort) -> Line:
    """Looking costs nothing, so it turns the stock unless the cards there make no difference."""
    rng = Random(0)
    redeals = (view.unseen.redealt(view.position, rng) for _ in range(_VOTERS))
    votes = Counter(view.as_far_as_seen(_planned_line(each, effort)) for each in redeals)
    [(line, count)] = votes.most_common(1)
    return line if line and count >= _VOTES else (TURN,)


def _rescue(view: View) -> Line:
    """The way to the next unseen card, on a line that wins some redeal."""
    rng = Random(0)
    for _ in range(_RESCUES):
        found = hint(view.unseen.redealt(view.position, rng), positions=_RESCUE_POSITIONS)
        if found.verdict is Verdict.WON:
            return view.as_far_as_seen(found.moves)
    return ()


def _untrained_line(position: Position) -> Line:
    line: Line = ()
    while len(line) < HORIZON and not position.won and (move := fair_move(position)):
        line += (move,)
        if reveals(position, move):
            break
        position = play(position, move)
    return line
