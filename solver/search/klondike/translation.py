"""From a position of the rules core to the kernel's sets, and from its steps back to moves."""

from collections.abc import Iterable, Iterator

import numpy as np

from games.rules import (
    FOUNDATION,
    REDEAL,
    TABLEAU,
    TURN,
    WASTE,
    Card,
    Move,
    Pile,
    Position,
    apply,
)
from games.rules.building.endings import within_reach
from games.rules.cards import KING

from ..parts.records import Record, Records
from .records import GAME, HOMEWARD, State, Weights


def state_of(position: Position) -> State:
    anchors = buried = 0
    for slot, cards in enumerate(position.tableau):
        depth = len(cards) - position.run_length(slot)
        anchors |= _anchor(cards, depth)
        buried |= bits(cards[:depth])
    home = bits(card for pile, _ in position.foundation_tops() for card in position.cards(pile))
    reach = bits({*position.waste[-1:], *within_reach(position)})
    return State(bits(position.stock + position.waste), anchors, buried, home, reach)


def game_of(position: Position, weights: Weights) -> Records:
    """An array of one record, which is how a kernel can write to it."""
    games = np.zeros(1, GAME)
    game, rules = games[0], position.rules
    game["piles"], game["take_back"] = rules.piles, rules.take_back
    order = position.waste + position.stock[::-1]
    game["turns"], game["waste"] = rules.turns, bits(position.waste)
    game["talon_size"], game["order"][: len(order)] = len(order), order
    for name, weight in weights._asdict().items():
        game[name] = weight
    turned = 0
    for card in order:
        game["turned_with"][card] = turned = turned | 1 << card
    for slot in range(rules.piles):
        _describe_pile(game, position, slot, weights)
    return games


def moves_of(position: Position, plan: list[int]) -> Iterator[Move]:
    for index, action in enumerate(plan):
        card = Card(action % HOMEWARD)
        while move := _towards(position, card, homeward=action >= HOMEWARD):
            yield move
            position = apply(position, move)
        source, size = _find(position, card)
        if action >= HOMEWARD:
            move = Move(source, Pile(FOUNDATION, card.suit))
        else:
            move = Move(source, _place(position, card, plan[index:]), size)
        yield move
        position = apply(position, move)


def bits(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in cards)


def _anchor(cards: tuple[Card, ...], depth: int) -> int:
    return 1 << cards[depth] if cards and (depth or cards[0].rank != KING) else 0


def _describe_pile(game: Record, position: Position, slot: int, weights: Weights) -> None:
    cards, builds_on = position.tableau[slot], position.rules.builds_on
    run_start = 0
    for depth, card in enumerate(cards):
        # A pasted pile can have face-up runs under its top one.
        if depth and not (depth > position.hidden[slot] and builds_on(card, cards[depth - 1])):
            game["uncovers"][card] = bits(cards[run_start:depth])
            game["next_anchor"][card] = _anchor(cards, run_start)
            run_start = depth
        game["under"][card] = depth
        needed = sum(
            builds_on(card, under) or (under.suit == card.suit and under < card)
            for under in cards[:depth]
        )
        game["buried_cost"][card] = (
            weights.buried
            + weights.low_rank * (KING - card.rank)
            + weights.depth * depth
            + weights.blocking * needed
        )


def _find(position: Position, card: Card) -> tuple[Pile, int]:
    """The pile from which a card is played, and how many cards come off it."""
    for slot, cards in enumerate(position.tableau):
        if card in cards:
            return Pile(TABLEAU, slot), len(cards) - cards.index(card)
    is_home = position.foundations[card.suit] == card.rank
    return Pile(FOUNDATION, card.suit) if is_home else WASTE, 1


def _towards(position: Position, card: Card, *, homeward: bool) -> Move | None:
    """The next of the moves that the kernel leaves out: turning the stock, or uncovering a card."""
    if card in position.stock or card in position.waste[:-1]:
        return TURN if position.stock else REDEAL
    source, size = _find(position, card)
    if homeward and size > 1:
        return Move(source, _place(position, position.cards(source)[1 - size], []), size - 1)
    return None


def _place(position: Position, card: Card, plan: list[int]) -> Pile:
    """A pile that takes the card. Of two, the one whose top card goes home later."""
    tableau, parents = position.tableau, position.rules.parents[card]
    if not parents:
        return Pile(TABLEAU, tableau.index(()))
    slots = {
        cards[-1]: slot for slot, cards in enumerate(tableau) if cards and cards[-1] in parents
    }
    leaving = [action - HOMEWARD for action in plan] + list(slots)
    return Pile(TABLEAU, slots[max(slots, key=leaving.index)])
