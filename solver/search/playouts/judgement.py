"""The value of a position. Only the features that a move has changed are worked out again."""

from games.rules.cards import KING

from ..jit import inlined, step
from ..parts.records import NOWHERE, Record
from ..parts.sets import ALL_CARDS, first, popcount
from . import features
from .lanes import add, subtract, total
from .records import WASTE

#: What each move takes off the log-odds, so that no card moves for nothing.
_MOVE_COST = 0.003
#: And each card that is out of order, so that the player tidies up where it is sure anyway.
_TROUBLE_COST = 0.02


@inlined
def _set_feature(player: Record, node: Record, slot: int, feature: int) -> None:
    if feature != node.features[slot]:
        subtract(node.sums, player.weights[node.features[slot]])
        add(node.sums, player.weights[feature])
        node.features[slot] = feature


@inlined
def _note(node: Record, index: int, faces: int) -> int:
    """Keep a set of faces, and return those that came into it or left it."""
    changed = node.sets[index] ^ faces
    node.sets[index] = faces
    return int(changed)


@inlined
def _judge_face(player: Record, node: Record, face: int) -> None:
    sets = node.sets
    reach = (sets[0] >> face & 1) + 2 * (sets[1] >> face & 1) + 4 * (sets[2] >> face & 1)
    node.reach[face] = reach
    home = (node.home_once >> face & 1) + (node.home_twice >> face & 1)
    unseen = (player.unseen >> face & 1) + (player.unseen_twice >> face & 1)
    waste = (sets[3] >> face & 1) + (sets[4] >> face & 1)
    row = ((face >> 2) - 1) * 10 + features.WHEREABOUTS[home * 9 + unseen * 3 + waste]
    row = (row * 8 + reach) * 4 + (sets[5] >> face & 1) * 2 + (sets[6] >> face & 1)
    row = row * 3 + (sets[7] >> face & 1) + (sets[8] >> face & 1)
    _set_feature(player, node, face, features.FACE + row)


@inlined
def _judge_kin(player: Record, node: Record, face: int) -> None:
    kin, reach, rank = player.kin[face], node.reach, face >> 2
    row = ((rank > 4) + (rank == KING)) * 64 + player.pairs[0, reach[kin[0]] * 8 + reach[kin[1]]]
    row = row * 36 + player.pairs[1, reach[kin[2]] * 8 + reach[kin[3]]]
    _set_feature(player, node, features.KIN_SLOTS + face, features.KIN + row)


@step
def judge(player: Record, node: Record) -> None:
    tops = runs = next_runs = deep = stranded = welcome = 0
    spaces = hidden = troubled = breaks = 0
    for pile in range(player.piles):
        link = player.links[node.piles[pile]]
        tops |= 1 << link.card
        runs |= link.run_cards
        next_runs |= link.next_run
        deep |= link.deep
        stranded |= link.stranded
        welcome |= player.takes[link.card]
        spaces += link.height == 0
        hidden += link.hidden
        breaks += link.breaks
        troubled += link.run < link.height
    waste = player.links[node.piles[WASTE]]
    in_waste = waste.cards | node.talon
    near = 1 << waste.card | 1 << player.links[waste.under].card | node.talon
    waste_size = waste.height + popcount(node.talon)
    node.ordered = not (troubled or waste_size or player.stock_left)

    # Each face counts where its nearest copy is, from 1 on top of a pile to 7 unseen, in binary.
    taken = tops
    second = runs & ~taken
    taken |= runs
    third = near & ~taken
    taken |= near
    fourth = next_runs & ~taken
    taken |= next_runs
    fifth = player.unseen & ~taken
    taken |= player.unseen
    sixth = deep & ~taken
    seventh = in_waste & ~(taken | deep)
    moved = _note(node, 0, tops | third | fifth | seventh)
    moved |= _note(node, 1, second | third | sixth | seventh)
    moved |= _note(node, 2, fourth | fifth | sixth | seventh)
    changed = moved | _note(node, 3, in_waste) | _note(node, 4, waste.run_cards)
    changed |= _note(node, 5, stranded) | _note(node, 6, welcome) | _note(node, 7, node.wanted)
    changed |= _note(node, 8, node.wanted | node.wanted << 4 | node.wanted << 8)
    changed |= _note(node, 9, node.home_once ^ node.home_twice)
    changed |= _note(node, 10, player.unseen ^ player.unseen_twice)
    changed &= ALL_CARDS
    kin = 0
    while changed:
        face = first(changed)
        changed &= changed - 1
        _judge_face(player, node, face)
        kin |= player.read_by[face] * (moved >> face & 1)
    while kin:
        _judge_kin(player, node, first(kin))
        kin &= kin - 1

    slot, stock, turning = features.TABLE_SLOTS, min(player.stock_left, 64), node.turning != NOWHERE
    stage, spaces = (stock + 7) // 8, min(spaces, 4)
    welcome |= node.wanted
    playable = popcount(welcome & player.unseen) + popcount(welcome & player.unseen_twice)
    playable = 16 * playable // max(popcount(player.unseen) + popcount(player.unseen_twice), 1)
    home = popcount(node.home_once) + popcount(node.home_twice)
    _set_feature(player, node, slot, features.STOCK_LEFT + stock * 2 + turning)
    _set_feature(player, node, slot + 1, features.SPACES + (spaces * 9 + stage) * 2 + turning)
    _set_feature(player, node, slot + 2, features.WASTE_SIZE + min(waste_size, 40) * 9 + stage)
    _set_feature(player, node, slot + 3, features.HIDDEN + min(hidden, 31) * 9 + stage)
    _set_feature(
        player, node, slot + 4, features.WELCOME + playable * 4 + (spaces > 0) * 2 + turning
    )
    _set_feature(player, node, slot + 5, features.HOME + home // 4 * 9 + stage)
    _set_feature(player, node, slot + 6, features.TROUBLED + troubled * 5 + spaces)
    node.trouble = waste_size + hidden + breaks
    node.bias = _TROUBLE_COST * (spaces - node.trouble) - _MOVE_COST * node.moves
    node.value = total(node.sums, player.signs) + node.bias
