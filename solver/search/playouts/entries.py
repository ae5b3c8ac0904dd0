"""The kernel's entry points."""

import numpy as np

from ..jit import kernel, step
from ..parts.keys import mix
from ..parts.records import NOWHERE, Record, Records
from .planning import play_to
from .playing import decide, observe, put_next, show_next_card, shuffle, turns_stock
from .records import ROOT


@step
def _play_out(player: Record, table: Record, decisions: int) -> float:
    observe(player, table)
    while True:
        goal, links = decide(player)
        if goal == NOWHERE:
            return 0.0
        node = player.nodes[goal]
        if node.ordered:
            return 1.0
        decisions -= 1
        if decisions <= 0 or node.value > player.sure:
            return float(1 / (1 + np.exp(-np.float64(node.value))))
        play_to(player, goal, links)
        show_next_card(player, table)


@kernel
def play_outs(
    players: Records, tables: Records, seed: int, decisions: int, results: Records
) -> None:
    """Play a redeal for each result. After so many decisions it counts as the player judges it.

    The next card matters most, so it goes evenly through the unseen cards, from a random start.
    """
    player, table, redeals = players[0], tables[0], len(results)
    player.is_logging = False
    start = (mix(seed - 1) >> 16 & 0xFFFFFF) % max(table.unseen, 1)
    for index in range(redeals):
        shuffle(table, seed + index)
        if table.next != NOWHERE:
            face = table.faces[(index * table.unseen + start) // redeals]
            put_next(table, face, mix(~seed - index) >> 20 & 1 == 1)
        results[index] = _play_out(player, table, decisions)


@kernel
def think(players: Records, tables: Records) -> int:
    """Fill the nodes, log the safe cards that go home first, and return the best goal."""
    player = players[0]
    observe(player, tables[0])
    player.is_logging, player.logged, player.node_count = True, 0, 1
    return decide(player)[0]


@kernel
def log_plan(players: Records, goal: int) -> bool:
    """After `think`, log the moves to a goal. Returns whether the stock is turned there."""
    player, spare = players[0], len(players[0].nodes) - 1
    links = player.link_count
    player.nodes[spare] = player.nodes[ROOT]
    play_to(player, goal, links)
    turns = turns_stock(player, player.nodes[ROOT])
    player.nodes[ROOT], player.link_count = player.nodes[spare], links
    return turns
