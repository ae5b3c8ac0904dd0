"""How far a game has come, in one number that shows no card."""

from collections.abc import Iterator

from games.play.models import Game
from games.play.record import Record
from games.rules import Position, Rules, layout, parse_line, replay


def cards_home(position: Position) -> int:
    """Where single cards cover each other, the places that are cleared."""
    plan = layout(position.rules)
    if plan.places:
        return position.tableau.count(())
    return sum(len(position.cards(pile)) for pile in plan.homes)


def cards_in_all(rules: Rules) -> int:
    return len(layout(rules).places or rules.cards)


def point(clock_ms: int, cards: int) -> str:
    return f" {clock_ms}:{cards}"


def points(trail: str) -> Iterator[tuple[int, int]]:
    for each in trail.split():
        clock_ms, _, cards = each.partition(":")
        yield int(clock_ms), int(cards)


def trail_of(game: Game) -> tuple[int, str]:
    """The most cards home and the trail, for a game that was played before its challenge."""
    positions, most, trail = [game.start_position], 0, ""
    for entry in Record(game).entries:
        positions.append(replay(positions[entry.parent], parse_line(entry.moves)))
        if (cards := cards_home(positions[-1])) > most:
            most, trail = cards, trail + point(entry.clock_ms, cards)
    return most, trail
