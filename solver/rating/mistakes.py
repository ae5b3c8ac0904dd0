"""From a spell that looks costly to the one choice in it that fresh redeals confirm."""

from itertools import pairwise

from games.coach.models import Mistake
from games.coach.played import PlayedLine
from games.coach.ratings import LEAST_COST
from games.coach.reasons import explain, shown_part
from games.coach.reports import Findings
from games.rules import Line, encode, format_line, parse_line

from .choices import Choice, Spell
from .sampling import Sampler, Stage

LOCATING_REDEALS = 40
#: So many parts of a spell are compared at a time.
PARTS = 6
CONFIRMING_REDEALS = {Stage.CONFIRM: 128, Stage.CONFIRM_AGAIN: 320}
#: In standard errors: a cost is confirmed at the first, and worth a larger sample at the second.
CONFIRMED, PROMISING = 2.5, 1.4


def confirmed_mistake(played: PlayedLine, sampler: Sampler, spell: Spell) -> Mistake | None:
    choice = _costliest(played, sampler, spell)
    better = choice and _better_line(sampler, choice)
    if not choice or not better or choice.hinted:
        return None
    line = played.moves[choice.start : choice.end]
    for stage, redeals in CONFIRMING_REDEALS.items():
        duel = sampler.duel(stage, choice.start, better, line, redeals)
        if duel.cost < LEAST_COST or duel.certainty < PROMISING:
            break
        if duel.certainty >= CONFIRMED:
            mistake = _mistake(played, choice.start, line, better)
            mistake.better_chance = round(duel.better / redeals, 3)
            mistake.played_chance = round(duel.played / redeals, 3)
            mistake.redeals, mistake.sample = redeals, stage.sample(choice.start)
            return mistake
    return None


def proved_mistake(played: PlayedLine, findings: Findings) -> Mistake | None:
    """The move that lost the game, if the player made it and no card was in doubt."""
    at = findings["last_winnable"]
    if at is None or findings["first_lost"] != at + 1:
        return None
    if played.unseen[at].cards > 1 or played.steps[at].automatic:
        return None
    better = shown_part(played.positions[at], parse_line(findings["rescue"]))
    return _mistake(played, at, played.moves[at : at + 1], better)


def _costliest(played: PlayedLine, sampler: Sampler, spell: Spell) -> Choice | None:
    """The choice after which the chance falls most."""
    suspects = list(spell.choices)
    while len(suspects) > 1:
        if len(suspects) <= 2 * PARTS:
            suspects = [each for each in suspects if not _as_advised(sampler, each)]
        if len(suspects) <= 1:
            break
        size = -(-len(suspects) // PARTS)
        parts = [suspects[first : first + size] for first in range(0, len(suspects), size)]
        edges = [*(part[0].start for part in parts), suspects[-1].end]
        lines = [played.moves[spell.start : edge] for edge in edges]
        chances = sampler.chances(Stage.LOCATE, spell.start, lines, LOCATING_REDEALS)
        falls = [before - after for before, after in pairwise(chances)]
        suspects = parts[falls.index(max(falls))]
    return suspects[0] if suspects else None


def _as_advised(sampler: Sampler, choice: Choice) -> bool:
    return sampler.passes(choice.start, sampler.advice(choice.start, quick=True), choice.end)


def _better_line(sampler: Sampler, choice: Choice) -> Line:
    """The strong player's line, or else that of the play-outs, if it begins with another move."""
    for quick in (False, True):
        line = sampler.advice(choice.start, quick=quick)
        if line and not sampler.passes(choice.start, line[:1], choice.start + 1):
            return line
    return ()


def _mistake(played: PlayedLine, at: int, line: Line, better: Line) -> Mistake:
    position, unseen = played.positions[at], played.unseen[at]
    reason, card, pile = explain(position, line, better)
    return Mistake(
        review_id=played.game.pk,
        after_moves=at,
        position=encode(unseen.masked(position)),
        unseen=unseen,
        played=format_line(line),
        better=format_line(better),
        played_chance=0,
        better_chance=1,
        reason=reason,
        card=card,
        pile=pile,
    )
