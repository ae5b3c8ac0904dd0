"""Goals and outcomes as sentences."""

import msgspec
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.formats import spelled
from games.coach.tries import Judged, Mark
from games.names import with_cards
from games.rules import Rules
from games.rules.goals import Aim, Goal

from .models import Attempt, Outcome


def goal_text(goal: Goal, rules: Rules) -> str:
    parts = {
        "card": goal.card and goal.card.label,
        "pile": goal.pile,
        "number": spelled(goal.number),
        "moves": spelled(goal.moves),
    }
    return with_cards(_goal_sentence(goal, rules), **parts)


def _goal_sentence(goal: Goal, rules: Rules) -> str:
    """The moves decide the plural, unless there can be one cell. No goal has only one move."""
    match goal.aim:
        case Aim.HOME if rules.decks == 1:
            return ngettext(
                "Get the %(card)s home in %(moves)s move.",
                "Get the %(card)s home in %(moves)s moves.",
                goal.moves,
            )
        case Aim.HOME if goal.number == 1:
            # Translators: There are two decks, and either of the two such cards will do.
            return ngettext(
                "Get either %(card)s home in %(moves)s move.",
                "Get either %(card)s home in %(moves)s moves.",
                goal.moves,
            )
        case Aim.HOME:
            # Translators: One of the two such cards is home. "The other card" may avoid a gender.
            return ngettext(
                "Get the second %(card)s home in %(moves)s move.",
                "Get the second %(card)s home in %(moves)s moves.",
                goal.moves,
            )
        case Aim.TURN_UP:
            return ngettext(
                "Turn up a card in pile %(pile)d in %(moves)s move.",
                "Turn up a card in pile %(pile)d in %(moves)s moves.",
                goal.moves,
            )
        case Aim.WASTE:
            return ngettext(
                "Play the %(card)s from the waste in %(moves)s move.",
                "Play the %(card)s from the waste in %(moves)s moves.",
                goal.moves,
            )
        case Aim.SPACES if goal.number == 1:
            return ngettext(
                "Empty a pile in %(moves)s move.", "Empty a pile in %(moves)s moves.", goal.moves
            )
        case Aim.SPACES:
            return ngettext(
                "Have %(number)s piles empty at once, in %(moves)s move.",
                "Have %(number)s piles empty at once, in %(moves)s moves.",
                goal.moves,
            )
        case Aim.CELLS:
            return ngettext(
                "Have %(number)s cell free in %(moves)s moves.",
                "Have %(number)s cells free in %(moves)s moves.",
                goal.number,
            )


def outcome_text(attempt: Attempt) -> str:
    if attempt.judged:
        judged = msgspec.convert(attempt.judged, Judged)
        own_words = {
            Mark.PLAYED: _("That is the move that you played in the game."),
            Mark.IDLE: _("That move gains nothing."),
            Mark.UNKNOWN: _("The solver found no win after that move."),
        }
        if judged.mark is Mark.WORSE and judged.chance is None:
            return _("After that move the game is proved lost.")
        return own_words.get(judged.mark) or judged.detail
    checking = (
        _("Checking your move…")
        if attempt.mistake_id
        else _("You met the goal in a way of your own. Checking that it does not lose the game…")
    )
    return {
        Outcome.OPEN: "",
        Outcome.CHECKING: checking,
        Outcome.SOLVED: _("You met the goal."),
        Outcome.OUT_OF_MOVES: _("The moves ran out before the goal was met."),
        Outcome.LOSES_GAME: _(
            "You met the goal, but the solver has proved that the game can no longer be won. "
            "Another way meets the goal and still wins."
        ),
        Outcome.GAVE_UP: _("You stopped before the end."),
        Outcome.UNCHECKED: _("The solver could not check your move, so this try does not count."),
    }[Outcome(attempt.outcome)]
