"""From a spell that looks costly to the one choice in it that fresh redeals confirm."""

from dataclasses import dataclass, field
from itertools import pairwise

from games.coach.models import Mistake
from games.coach.played import PlayedLine
from games.coach.ratings import LEAST_COST
from games.coach.reasons import explain, shown_part
from games.coach.reports import Findings
from games.rules import Line, encode, format_line, parse_line

from .choices import Choice, Spell
from .sampling import Duel, Sampler, Stage

LOCATING_REDEALS, SIZING_REDEALS = 24, 48
#: So many parts of a spell are compared at a time.
PARTS = 8
#: Whole play-outs come in batches of so many redeals, and a choice gets so many batches at most.
BATCH, MOST_BATCHES = 64, 8
#: In standard errors. It is high because it is tested after each batch.
CONFIRMED = 2.5
#: What glances say of a cost counts as much as so many redeals.
GLANCES_WORTH = 96


@dataclass
class Suspect:
    """A choice and a better line. Glances picked them, and only whole play-outs convict."""

    spell: Spell
    choice: Choice
    better: Line
    #: The choice, and the best way on from it that is known.
    defence: Line
    glanced_cost: float
    duel: Duel = field(default_factory=Duel)

    @property
    def likely_cost(self) -> float:
        lost = self.glanced_cost * GLANCES_WORTH + self.duel.better - self.duel.played
        return lost / (GLANCES_WORTH + self.duel.redeals)

    @property
    def is_confirmed(self) -> bool:
        duel = self.duel
        return duel.redeals > BATCH and duel.cost >= LEAST_COST and duel.certainty >= CONFIRMED

    @property
    def can_be_tested(self) -> bool:
        return self.duel.redeals < BATCH * MOST_BATCHES

    def test(self, sampler: Sampler) -> None:
        """One more batch."""
        at, batch = self.choice.start, self.duel.redeals // BATCH
        self.duel = self.duel.plus(sampler.duel(at, self.better, self.defence, BATCH, batch=batch))

    def mistake(self, played: PlayedLine) -> Mistake:
        at, duel = self.choice.start, self.duel
        mistake = _mistake(played, at, played.moves[at : self.choice.end], self.better)
        mistake.better_chance = round(duel.better / duel.redeals, 3)
        mistake.played_chance = round(duel.played / duel.redeals, 3)
        mistake.redeals, mistake.sample = duel.redeals, Stage.CONFIRM.sample(at)
        return mistake


def suspect_in(played: PlayedLine, sampler: Sampler, spell: Spell, chance: float) -> Suspect | None:
    """`chance` is that at the start of the spell."""
    choice = _costliest(sampler, spell)
    if not choice or choice.hinted or not (lines := _other_lines(sampler, choice)):
        return None
    defences = _defences(played, sampler, choice)
    means = sampler.glances(Stage.SIZE, choice.start, [*lines, *defences], SIZING_REDEALS)
    glanced = dict(zip([*lines, *defences], means, strict=True))
    better, defence = (max(each, key=glanced.__getitem__) for each in (lines, defences))
    cost = -sampler.change(choice.start, glanced[better], glanced[defence], chance)
    return Suspect(spell, choice, better, defence, cost)


def proved_mistake(played: PlayedLine, findings: Findings) -> Mistake | None:
    """The move that lost the game, if the player made it and no card was in doubt."""
    at = findings["last_winnable"]
    if at is None or findings["first_lost"] != at + 1:
        return None
    if played.unseen[at].cards > 1 or played.steps[at].automatic:
        return None
    better = shown_part(played.positions[at], parse_line(findings["rescue"]))
    return _mistake(played, at, played.moves[at : at + 1], better)


def _costliest(sampler: Sampler, spell: Spell) -> Choice | None:
    """The choice after which the chance falls most."""
    suspects = list(spell.choices)
    while len(suspects) > 1:
        if len(suspects) <= 2 * PARTS:
            suspects = [each for each in suspects if not sampler.as_planned(*each[:2])]
        if len(suspects) <= 1:
            break
        size = -(-len(suspects) // PARTS)
        parts = [suspects[first : first + size] for first in range(0, len(suspects), size)]
        edges = [*(part[0].start for part in parts), suspects[-1].end]
        lines = [sampler.with_plan(spell.start, edge) for edge in edges]
        chances = sampler.glances(Stage.LOCATE, spell.start, lines, LOCATING_REDEALS)
        falls = [before - after for before, after in pairwise(chances)]
        suspects = parts[falls.index(max(falls))]
    return suspects[0] if suspects else None


def _other_lines(sampler: Sampler, choice: Choice) -> list[Line]:
    """The strong player's line and its first thought, if they begin with another move."""
    lines = dict.fromkeys([sampler.advice(choice.start), sampler.plan(choice.start)])
    return [
        line
        for line in lines
        if line and not sampler.passes(choice.start, line[:1], choice.start + 1)
    ]


def _defences(played: PlayedLine, sampler: Sampler, choice: Choice) -> list[Line]:
    """The choice alone, and as the strong player and this one go on before the next new card.

    The player of the play-outs overlooks things, and a choice must not be blamed for that.
    """
    line, unseen = played.moves[choice.start : choice.end], played.unseen[choice.start]
    if played.unseen[choice.end] != unseen:
        return [line]
    informed = (at for at in range(choice.end, len(played.moves)) if played.unseen[at] != unseen)
    own = played.moves[choice.start : next(informed, None)]
    return list(dict.fromkeys([line, line + sampler.advice(choice.end), own]))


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
