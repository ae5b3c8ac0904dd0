"""From a path of the search to a plan: only the needed steps, ordered to save turns."""

from ..jit import kernel, step
from ..parts.records import Record, Records
from ..parts.sets import ALL_CARDS, popcount
from .moves import make_move, send_safe_cards
from .records import HOMEWARD, State, Steps
from .steps import can_play, play

#: In a plan, a step that has been dropped or already taken.
NO_STEP = 0


def steps_to(games: Records, start: State, nodes: Records, goal: int) -> list[int]:
    path, game = [goal], games[0]
    while path[-1]:
        path.append(int(nodes[path[-1]]["parent"]))
    steps = []
    for index in reversed(path):
        node = nodes[index]
        before = state_in(nodes[node["parent"]]) if index else start
        retrace(games, before, int(node["step"]) if index else NO_STEP, int(node["ladder"]))
        steps += game["steps"][: game["step_count"]].tolist()
    return steps


def state_in(node: Record) -> State:
    """`state_at`, outside the kernel."""
    return State(*(int(node[name]) for name in State._fields))


@kernel
def retrace(games: Records, before: State, action: int, ladder: int) -> None:
    """Leave in `game.steps` the steps of a move, or without one those of the safe cards."""
    games[0].step_count = 0
    if action == NO_STEP:
        send_safe_cards(games[0], before)
    else:
        make_move(games[0], before, action, ladder)


@kernel
def improve(games: Records, start: State, plan: Steps, ordered: Steps) -> int:
    """Write a better version of a winning plan to `ordered`, and return its length."""
    game, state, length = games[0], start, 0
    while _drop_needless(game, start, plan):
        pass
    waste = game.waste
    while state.home != ALL_CARDS:
        index = _nearest(game, state, waste, plan)
        action = plan[index]
        if state.talon >> action % HOMEWARD & 1:
            waste = game.turned_with[action % HOMEWARD]
        state = play(game, state, action)
        ordered[length], plan[index] = action, NO_STEP
        length += 1
    return length


@step
def _wins(game: Record, state: State, plan: Steps) -> bool:
    for index in range(len(plan)):
        if plan[index] != NO_STEP:
            if not can_play(game, state, plan[index]):
                return False
            state = play(game, state, plan[index])
    return state.home == ALL_CARDS


@step
def _drop_needless(game: Record, start: State, plan: Steps) -> bool:
    """Drop each step that the win can do without, alone or with the card's next step."""
    dropped = False
    for first in range(len(plan)):
        action, second = plan[first], first + 1
        while second < len(plan) and plan[second] % HOMEWARD != action % HOMEWARD:
            second += 1
        if action == NO_STEP or second == len(plan):
            continue
        following, plan[first] = plan[second], NO_STEP
        if not _wins(game, start, plan):
            plan[second] = NO_STEP
            if not _wins(game, start, plan):
                plan[first], plan[second] = action, following
        dropped |= plan[first] == NO_STEP
    return dropped


@step
def _nearest(game: Record, state: State, waste: int, plan: Steps) -> int:
    """Of the steps that can come next without spoiling the plan, the one with fewest turns."""
    best, fewest = -1, 0
    for index in range(len(plan)):
        action = plan[index]
        if action == NO_STEP or not can_play(game, state, action):
            continue
        turns = _turns(game, state, waste, action % HOMEWARD)
        if best < 0 or turns < fewest:
            plan[index] = NO_STEP
            if _wins(game, play(game, state, action), plan):
                best, fewest = index, turns
            plan[index] = action
    return best


@step
def _turns(game: Record, state: State, waste: int, card: int) -> int:
    if not state.talon >> card & 1:
        return 0
    size, turned = popcount(state.talon), popcount(state.talon & waste)
    place, turns = popcount(state.talon & game.turned_with[card]), int(game.turns)
    if place == size or (place >= turned and (place - turned) % turns == 0):
        return (place - turned + turns - 1) // turns
    return (size - turned + turns - 1) // turns + 1 + place // turns
