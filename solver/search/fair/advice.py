"""No-peek hints: one move at a time, from the position alone, and never round in circles."""

from dataclasses import replace

from games.rules import (
    FOUNDATION,
    REDEAL,
    TURN,
    WASTE,
    Move,
    Position,
    Unseen,
    apply,
    stock_move,
)
from games.rules.building.endings import frees_a_card

from ..choosing import own_player
from .player import Player, Settings
from .weights import weights_for

_LOOK_AHEAD = 400
#: Where no card is hidden, looking ahead is all there is to the game.
_OPEN_LOOK_AHEAD = 3_000
_LAST_LOOK = 10_000
#: A hint is withheld if following this many hints from it would make no lasting progress.
_LONGEST_DETOUR = 60


def fair_move(position: Position) -> Move | None:
    """The move of a player who sees no hidden card, or None if it has nothing useful."""
    rules = position.rules
    if rules.turns > 1:
        # That game's own player needs a memory of the stock. The plans here never turn it.
        rules = replace(rules, turns=1)
    if own := own_player(rules):
        unseen = Unseen.of(position)
        return next(iter(own.advise(unseen.masked(position), unseen, quick=True)), None)
    look_ahead = _OPEN_LOOK_AHEAD if rules.is_open else _LOOK_AHEAD
    player = Player(rules, Settings(weights_for(rules), look_ahead, _LAST_LOOK))
    move = _card_move(player, position) or stock_move(position)
    if move == REDEAL and not _pass_advances(player, apply(position, REDEAL)):
        return None
    return move


def _card_move(player: Player, position: Position) -> Move | None:
    """The first move of the player's plan, or None if following its hints would repeat a position.

    Each hint is planned afresh, so this follows them as far as a move that cannot be undone.
    """
    first, seen = None, {position}
    while plan := player.plan(position):
        first = first or plan[0]
        if _is_for_good(position, plan[0]):
            break
        position = apply(position, plan[0])
        if position in seen or len(seen) > _LONGEST_DETOUR:
            return None
        seen.add(position)
    return first


def _pass_advances(player: Player, position: Position) -> bool:
    """Whether hints would get somewhere in this pass, whose cards have all been seen."""
    while move := _card_move(player, position) or (TURN if position.stock else None):
        if _is_for_good(position, move):
            return True
        position = apply(position, move)
    return False


def _is_for_good(position: Position, move: Move) -> bool:
    """Whether it sends a card home, plays the waste, or uncovers a card outside its own run."""
    return move.source == WASTE or move.target.kind == FOUNDATION or frees_a_card(position, move)
