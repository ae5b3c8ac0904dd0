"""Spending a review's play-outs: some on the graph, and the rest where glances point."""

from bisect import bisect_right
from collections import Counter
from functools import partial
from heapq import nlargest
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from games.coach.detours import detours
from games.coach.models import Mistake
from games.coach.played import PlayedLine
from games.coach.ratings import LEAST_COST, Grade, Point, Rating, Swing
from games.coach.reports import Findings, timeline
from games.jobs.searches import Answer
from games.rules import legal_moves

from ..notes import Notes
from ..search.chances import chance
from ..search.choosing import ready
from .choices import Spell, choices_of, spells_of
from .mistakes import Suspect, proved_mistake, suspect_in
from .sampling import Sampler, Stage
from .smoothing import Estimate, smooth

#: In play-outs from the deal: what the graph and the suspects may cost together. Until a mistake or
#: worse is named, and while another is likely, the review goes on to the second figure.
PLAY_OUTS, MOST_PLAY_OUTS = 1900, 3600
#: The redeals that all the graph's points share, and the least and the most that one gets.
GRAPH_REDEALS, FEWEST, MOST = 1000, 6, 48
#: For the deal and the end, whose chances the page gives in figures.
QUOTED_REDEALS = 64
#: The redeals of the glance at each spell, and of another at so many of the costliest.
SCREENING_REDEALS, SECOND_REDEALS, SECOND_LOOKS = 10, 32, 16
#: The likely cost from which a choice is worth testing: at all, beside named ones, and at length.
FAINT, PLAIN, GRAVE = 0.02, 0.05, 0.12
MOST_SWINGS, SWING_REDEALS, LEAST_SWING = 3, 96, 0.15
#: Where every card is known: the most positions whose ease is measured, and the plays for each.
EASE_POINTS, EASE_PLAYS = 24, 8
#: The most positions that are estimated where every card is known but nothing is proved.
UNPROVED_POINTS = 3


class _Glance(NamedTuple):
    """At a spell: by the strong player's plan, and as it was played."""

    planned: float
    played: float


class _Node(NamedTuple):
    at: int
    estimate: Estimate
    #: The page gives this figure in words too, so smoothing must leave it as it is.
    quoted: bool = False
    #: A confirmed jump leads to it.
    after_jump: bool = False


class Rater:
    """`estimate` and `finish` raise RoundOverError if there is more to do."""

    def __init__(self, played: PlayedLine, notes: Notes) -> None:
        self.played, self.notes = played, notes
        self.mistakes: list[Mistake] = []
        self._sampler = Sampler(played, notes)
        self._choices = choices_of(played)
        self._playable = ready(played.game.rules) is not None
        self._spells = spells_of(played, self._choices) if self._playable else []
        self._levels: dict[int, Estimate] = {}
        #: The smoothed levels.
        self._chances: dict[int, float] = {}
        #: What the first glances say of each spell in which the player went their own way.
        self._costs: dict[Spell, float] = {}
        self._swings: dict[Spell, Swing] = {}
        self._named: dict[Spell, Mistake] = {}

    @property
    def progress(self) -> float:
        return min(self._sampler.spent / MOST_PLAY_OUTS, 1)

    def estimate(self) -> None:
        """All that needs no proof."""
        self._draw()
        if not self._spells:
            return
        self._chances = {point.after_moves: point.chance for point in self.graph()}
        glances = {
            spell: self._glance(Stage.SCREEN, spell, SCREENING_REDEALS) for spell in self._spells
        }
        self._costs = {
            spell: -self._change(spell, *each)
            for spell, each in glances.items()
            if not all(choice.hinted for choice in spell.choices)
            and not self._sampler.as_planned(spell.start, spell.end)
        }
        self._confirm(self._costliest())
        for spell in self._likely_swings(glances):
            self._confirm_swing(spell)

    def finish(self, findings: Findings) -> Rating:
        graph = [*self.graph(), *self._known_points(findings)]
        proved = proved_mistake(self.played, findings)
        self.mistakes = [*self._named.values(), *filter(None, [proved])]
        won = self.played.positions[-1].won
        return Rating(
            graph=graph,
            swings=[self._swings[spell] for spell in sorted(self._swings)],
            detours=detours(self.played.positions, self.played.moves) if won else (),
            slips=self._slips(),
            choices=self._count_choices(graph),
        )

    def graph(self) -> list[Point]:
        """The estimates so far, for the positions in which cards were in doubt."""
        nodes, points = self._nodes(), []
        smoothed = smooth([node.estimate for node in nodes], self._links(nodes))
        for node, estimate in zip(nodes, smoothed, strict=True):
            value, weight = node.estimate if node.quoted else estimate
            margin = 2 * sqrt((value * (1 - value) + 1 / weight) / weight)
            points.append(Point(node.at, round(value, 3), margin=round(margin, 2)))
        return points

    # Costly choices

    def _glance(self, stage: Stage, spell: Spell, redeals: int) -> _Glance:
        lines = [self._sampler.with_plan(spell.start, end) for end in (spell.start, spell.end)]
        return _Glance(*self._sampler.glances(stage, spell.start, lines, redeals))

    def _change(self, spell: Spell, before: float, after: float) -> float:
        return self._sampler.change(spell.start, before, after, self._chances[spell.start])

    def _costliest(self) -> dict[Spell, float]:
        costs, closer = self._costs, {}
        for spell in nlargest(SECOND_LOOKS, costs, key=costs.__getitem__):
            again = self._glance(Stage.SECOND_LOOK, spell, SECOND_REDEALS)
            closer[spell] = 0.25 * costs[spell] - 0.75 * self._change(spell, *again)
        return closer

    def _confirm(self, costs: dict[Spell, float]) -> None:
        """Each step of work goes to the spell that is likely to have cost most."""
        suspects: dict[Spell, Suspect] = {}
        while costs and self._sampler.spent < MOST_PLAY_OUTS:
            spell = max(costs, key=costs.__getitem__)
            if costs.pop(spell) < self._least_worth_testing():
                break
            if suspect := suspects.get(spell):
                suspect.test(self._sampler)
            else:
                suspect = suspect_in(self.played, self._sampler, spell, self._chances[spell.start])
            if suspect and suspect.is_confirmed:
                self._named[spell] = suspect.mistake(self.played)
            elif suspect and suspect.can_be_tested:
                suspects[spell], costs[spell] = suspect, suspect.likely_cost

    def _least_worth_testing(self) -> float:
        if all(each.grade == Grade.INACCURACY for each in self._named.values()):
            return FAINT
        return PLAIN if self._sampler.spent < PLAY_OUTS else GRAVE

    def _slips(self) -> float:
        """Each is lost in noise, but in their sum the noise largely cancels out."""
        total = sum(cost for spell, cost in self._costs.items() if spell not in self._named)
        return round(max(total, 0), 2)

    # Lucky and unlucky cards

    def _likely_swings(self, glances: dict[Spell, _Glance]) -> list[Spell]:
        """The spells whose last move showed a card at which the glances jump most."""
        levels, jumps = {spell.start: each.planned for spell, each in glances.items()}, {}
        for spell in filter(self._shows_cards, self._spells):
            if (after := levels.get(spell.end)) is None:
                [after] = self._sampler.glances(Stage.SCREEN, spell.end, [()], SCREENING_REDEALS)
            if spell not in self._named:
                jumps[spell] = abs(self._change(spell, glances[spell].played, after))
        likeliest = nlargest(MOST_SWINGS, jumps, key=jumps.__getitem__)
        return [spell for spell in likeliest if jumps[spell] >= LEAST_SWING]

    def _shows_cards(self, spell: Spell) -> bool:
        """Whether its last move did, and nothing else was learnt before the next."""
        before, after = self.played.unseen[spell.end - 1 : spell.end + 1]
        return before != after == before.after(self.played.positions[spell.end]) and after.cards > 1

    def _confirm_swing(self, spell: Spell) -> None:
        at, move = spell.end - 1, self.played.moves[spell.end - 1]
        before = self._sampler.chance(Stage.BEFORE_CARD, at, (move,), SWING_REDEALS)
        after = self._sampler.chance(Stage.AFTER_CARD, at + 1, (), SWING_REDEALS)
        noise = sqrt((before * (1 - before) + after * (1 - after)) / SWING_REDEALS)
        if abs(after - before) >= max(LEAST_SWING, 2.5 * noise):
            self._swings[spell] = Swing(at, self._card_shown(at), round(before, 3), round(after, 3))

    def _card_shown(self, at: int) -> str:
        """The code of the card that a move showed; empty if it showed several."""
        unseen, positions = self.played.unseen, self.played.positions
        before, after = (Counter(unseen[n].faces(positions[n])) for n in (at, at + 1))
        first, *more = (before - after).elements()
        return "" if more else str(first)

    # The graph

    def _draw(self) -> None:
        redeals = max(FEWEST, min(GRAPH_REDEALS // (len(self._spells) + 1), MOST))
        end = len(self.played.moves)
        if self._playable and self.played.unseen[end].cards > 1:
            self._measure(end, QUOTED_REDEALS)
        # Every eighth spell first, so that the whole graph is soon there in outline.
        for _, spell in sorted(enumerate(self._spells), key=lambda each: (each[0] % 8 > 0, each)):
            self._measure(spell.start, redeals if spell.start else QUOTED_REDEALS)

    def _measure(self, at: int, redeals: int) -> None:
        self._levels[at] = Estimate(self._sampler.chance(Stage.GRAPH, at, (), redeals), redeals)

    def _nodes(self) -> list[_Node]:
        jumps = [
            (spell, each.after_moves, each.moves, each.redeals, before, after)
            for spell, each in self._named.items()
            for before, after in [(each.better_chance, each.played_chance)]
        ]
        jumps += [
            (spell, each.after_moves, 1, SWING_REDEALS, each.before, each.after)
            for spell, each in self._swings.items()
        ]
        # Each node has a rank, which orders those at the same place.
        ranked = {(at, 1): _Node(at, level) for at, level in self._levels.items()}
        for spell, at, moves, redeals, before, after in jumps:
            for place in (spell.start, at):
                ranked[place, 1] = _Node(place, Estimate(before, redeals), quoted=True)
            landing = Estimate(after, redeals)
            ranked[at + moves, 0] = _Node(at + moves, landing, quoted=True, after_jump=True)
        for swing in self._swings.values():
            following = ranked.get((swing.after_moves + 1, 1))
            if following and not following.quoted:
                del ranked[following.at, 1]
        return [ranked[key] for key in sorted(ranked)]

    def _links(self, nodes: list[_Node]) -> list[float]:
        """The more cards are unseen, the less each new one changes the chance."""
        links = []
        for node, following in pairwise(nodes):
            unseen = self.played.unseen[node.at].cards
            shown = max(unseen - self.played.unseen[following.at].cards, 1)
            links.append(0 if following.after_jump else 2 * unseen / shown)
        return links

    def _known_points(self, findings: Findings) -> list[Point]:
        """Where every card is known, the graph is the proved verdict."""
        end = len(self.played.moves)
        known = sum(unseen.cards > 1 for unseen in self.played.unseen)
        points = []
        for verdict, first, last in timeline(findings, end):
            if (first := max(first, known)) > last:
                continue
            most = {Answer.WON: EASE_POINTS, Answer.UNKNOWN: UNPROVED_POINTS}.get(verdict, 2)
            step = max((last - first) // (most - 1) + 1, (end + 1) // (2 * EASE_POINTS))
            for at in [*range(first, last, step), last]:
                if verdict is Answer.LOST:
                    points.append(Point(at, 0, verdict))
                elif verdict is Answer.WON:
                    points.append(Point(at, 1, verdict, ease=self._ease(at)))
                elif (ease := self._ease(at)) is not None:
                    points.append(Point(at, ease, margin=round(1 / sqrt(EASE_PLAYS), 2)))
        return points

    def _ease(self, at: int) -> float | None:
        position = self.played.positions[at]
        if position.won or not self._playable:
            return 1 if position.won else None
        measure = partial(chance, position, self.played.unseen[at], redeals=EASE_PLAYS)
        return self.notes.recall(f"ease {at}", lambda: measure().ease)

    def _count_choices(self, graph: list[Point]) -> int:
        """The player's own, with more than one move to choose from and a chance to lose."""
        places = [point.after_moves for point in graph]
        return sum(
            graph[max(bisect_right(places, choice.start) - 1, 0)].chance >= LEAST_COST
            and len(legal_moves(self.played.positions[choice.start])) > 1
            for choice in self._choices
            if graph and not choice.hinted
        )
