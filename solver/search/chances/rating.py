"""The fair chance of a position and of its moves.

`unseen` is what the player has never had in view. Left out, it is every card that is hidden now.
`sample` picks the redeals: the same number gives the same ones, and another gives fresh ones.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

from games.rules import Line, Move, Position, Unseen, apply, legal_moves
from games.rules.purposes import reveals

from ..fair import fair_move
from ..fair.player import Player, Settings, set_table
from ..fair.weights import weights_for
from ..result import Verdict
from ..solving import hint, solve


@dataclass(frozen=True)
class Chance:
    #: From 0 to 1. It is an estimate unless the verdict says that it is proved.
    chance: float
    #: Won or lost only where every card is known and a search has proved it.
    verdict: Verdict = Verdict.UNKNOWN
    #: How many redeals were played out; none where every card is known.
    redeals: int = 0
    #: Where every card is known: the share of varied fair players who win. Low is razor-thin.
    ease: float | None = None


@dataclass(frozen=True, kw_only=True)
class RatedMove(Chance):
    move: Move
    #: The move and how the player would go on, as far as the next unseen card at most.
    line: Line


@dataclass(frozen=True, kw_only=True)
class Analysis(Chance):
    #: Every legal move, best first.
    moves: tuple[RatedMove, ...]


def chance(
    position: Position, unseen: Unseen | None = None, *, redeals: int = 128, sample: int = 0
) -> Chance:
    """The chance of the position alone. Where every card is known, `redeals` limits the plays."""
    unseen = (unseen or Unseen.of(position)).after(position)
    if unseen.cards > 1:
        [results] = compare(position, [()], unseen, redeals=redeals, sample=sample)
        return Chance(fmean(results), redeals=redeals)
    verdict, rules = solve(position, positions=100_000).verdict, position.rules
    player = Player(rules, Settings(weights_for(rules), 100, 400, 100))
    plays = range(min(redeals, 8))
    ease = fmean(player.play_out(set_table(position), n) == 52 * rules.decks for n in plays)
    return Chance({Verdict.WON: 1.0, Verdict.LOST: 0.0}.get(verdict, ease), verdict, ease=ease)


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
    unseen, rules, rng = (
        (unseen or Unseen.of(position)).after(position),
        position.rules,
        Random(sample),
    )
    player = Player(rules, Settings(weights_for(rules), 30, 150))
    results: list[list[float]] = [[] for _ in lines]
    for _ in range(redeals):
        other = unseen.redealt(position, rng)
        for line, row in zip(lines, results, strict=True):
            after = other
            for move in line:
                after = apply(after, move)
            row.append(float(player.play_out(set_table(after)) == 52 * rules.decks))
    return results


def analyse(
    position: Position, unseen: Unseen | None = None, *, redeals: int | None = None, sample: int = 0
) -> Analysis:
    """Every legal move, rated on the same redeals. By default there are as many as is quick."""
    unseen, moves, count = (
        (unseen or Unseen.of(position)).after(position),
        legal_moves(position),
        redeals or 24,
    )
    if unseen.cards > 1:
        rows = compare(position, [(m,) for m in moves], unseen, redeals=count, sample=sample)
        chances = [Chance(fmean(row), redeals=count) for row in rows]
    else:
        chances = [chance(apply(position, move), unseen, redeals=2) for move in moves]
    rated = [RatedMove(**vars(c), move=m, line=(m,)) for m, c in zip(moves, chances, strict=True)]
    rated.sort(key=lambda each: -each.chance)
    whole = chance(position, unseen, redeals=count, sample=sample)
    return Analysis(**vars(whole), moves=tuple(rated))


def advise(position: Position, unseen: Unseen | None = None, *, quick: bool = False) -> Line:
    """The strong player's moves, as far as the next unseen card; none if it has nothing useful.

    `quick` gives those of the player of the play-outs, which cost about as much as one play-out.
    """
    if position.rules.is_open:
        return hint(position).moves
    moves: list[Move] = []
    while not position.won and (move := fair_move(position)):
        moves.append(move)
        if reveals(position, move):
            break
        position = apply(position, move)
    return tuple(moves)
