"""The kernel's entry points: one decision, or a whole game."""

from ..jit import kernel, step
from ..parts.records import Record, Records
from .planning import plan
from .records import FOUNDATION, STOCK, WASTE, Workspace
from .sight import observe

#: Far more than a game takes. It ends one in which noise keeps the cards moving.
_MAX_DECISIONS = 1500


@step
def _shift(table: Record, source: int, target: int, count: int) -> bool:
    """Move cards on the table, and return whether that turned one up."""
    left = table.heights[source] - count
    table.heights[source] = left
    if target >= FOUNDATION:
        table.homes[target - FOUNDATION] += 1
    else:
        for index in range(count):
            table.cards[target, table.heights[target] + index] = table.cards[source, left + index]
        table.heights[target] += count
    turns_up = left > 0 and table.hidden[source] == left
    table.hidden[source] -= turns_up
    return bool(turns_up)


@kernel
def decide(players: Records, work: Workspace, tables: Records) -> int:
    """Write a plan to `work.moves`, the last move first, and return its length."""
    observe(players[0], work, tables[0])
    return plan(players[0], work)


@kernel
def play_out(players: Records, work: Workspace, tables: Records) -> int:
    """Play until the player gives up or wins, and return how many cards are home."""
    player, table = players[0], tables[0]
    moved = True  # since the waste last went back
    for _ in range(_MAX_DECISIONS):
        length = decide(players, work, tables)
        if length:
            moved = True
            for index in range(length - 1, -1, -1):
                move = work.moves[index]
                if _shift(table, move.source, move.target, move.count):
                    break  # there is a new card to think about
        elif table.heights[STOCK]:
            _shift(table, STOCK, WASTE, 1)
        elif player.redeal and moved:
            moved = False
            while table.heights[WASTE]:
                _shift(table, WASTE, STOCK, 1)
        else:
            break
    home = 0
    for slot in range(player.foundations):
        home += table.homes[slot]
    return home
