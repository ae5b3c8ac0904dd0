"""Piles, as chains of links."""

from games.rules.cards import KING

from ..jit import inlined, step, word
from ..parts.keys import mix
from ..parts.records import MAX_CARDS
from .records import EMPTY, NO_CARD, UNKNOWN, Work

ONE, _NOTHING = word(1), word(EMPTY)


@inlined
def _lay(work: Work, pile: int, card: int, length: int) -> int:
    """A new link: a run with `card` on top, on a pile that it does not continue in suit."""
    index, costs = work.game.links, work.costs
    work.game.links += 1
    under, link, base = work.links[pile], work.links[index], card + 4 * (length - 1)
    breaks = int(under.card >> 2 != (base >> 2) + 1)
    link.key = mix(under.key + card * (KING + 1) + length)
    link.cost = (
        under.cost
        + costs.pair[under.card, base]
        + costs.run[card >> 2, length]
        + costs.block[breaks, under.blocks]
    )
    link.under, link.card, link.length = pile, card, length
    link.blocks, link.face_down = under.blocks + breaks, False
    return int(index)


@inlined
def with_run(work: Work, pile: int, card: int, length: int) -> int:
    top = work.links[pile]
    if top.card == card + 4 * length and not top.face_down:
        pile, length = top.under, length + top.length
    return _lay(work, pile, card, length)


@inlined
def without_run(work: Work, pile: int, length: int) -> int:
    top = work.links[pile]
    if length == top.length:
        return int(top.under)
    return _lay(work, top.under + 0, top.card + 4 * length, top.length - length)


@step
def with_card(work: Work, pile: int, card: int) -> int:
    return with_run(work, pile, card, ONE)


@step
def clear_links(work: Work) -> None:
    bare = work.links[EMPTY]
    bare.key = bare.under = bare.cost = bare.length = bare.blocks = 0
    bare.card, bare.face_down = NO_CARD, False
    work.game.links = 1


@step
def starting_pile(work: Work, slot: int, first: int) -> int:
    """The pile whose cards begin at `first` among those of the game."""
    game, pile = work.game, _NOTHING
    for depth in range(game.heights[slot]):
        card = game.cards[first + depth] + 0
        if depth < game.hidden[slot]:
            down = with_card(work, pile, card if game.peeks else UNKNOWN)
            with_card(work, pile, card)
            link = work.links[down]
            link.key, link.face_down = mix(~(slot * MAX_CARDS + depth)), True
            link.cost += work.costs.face_down[depth]
            pile = down
        else:
            pile = with_card(work, pile, card)
    return pile
