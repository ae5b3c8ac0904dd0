"""What a player can do to a game. The pages and the API both come through here.

Each function takes the game as just read, changes it in place, and raises RefusedError if it
changed nothing. After a StaleError the game is the current one.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import reduce
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games import rules
from games.errors import RefusedError, explain
from games.rules import FOUNDATION, Card, Line, Move, Pile, Position, RulesError, SendHome

from . import changes, keys
from .errors import StaleError
from .limits import MAX_ACTIONS
from .models import Game, Status
from .modes import Use, mode_of
from .record import Record, Step


class Seen(NamedTuple):
    """The version that the player acted on, and the browser's key for this action."""

    version: int
    key: str = ""
    #: Whether they have agreed to the cost of help, where the action has one.
    agreed: bool = False


class Gesture(NamedTuple):
    """A click, or with a target a drag, on the card that is `size` from the top of its pile."""

    source: Pile
    size: int = 1
    target: Pile | None = None
    #: The card that the player meant, so that a queued gesture never moves another.
    card: Card | None = None
    #: Where the page showed a clicked card going, if it did not wait for the server's answer.
    shown: Pile | None = None


def was_applied(game: Game, seen: Seen) -> bool:
    """Whether a stale request is only a repeat of one that has been played."""
    return seen.version < game.version and keys.is_known(game.last_key, seen.key)


def open_at_table(game: Game) -> None:
    """Where every card is sent home, send those that an untouched deal leaves uncovered."""
    if game.version or game.is_over or game.paused or not mode_of(game).sends_home_on_dealing:
        return
    position = game.position
    if game.send_home is SendHome.EVERY and (moves := rules.send_home(position, SendHome.EVERY)):
        # Another window may have got there first.
        with suppress(StaleError):
            Record(game).append_opening(_advance(_empty_step(game, position), moves))


def play_move(game: Game, seen: Seen, move: Move) -> Line:
    """Play exactly this move: no relay, and nothing automatic."""
    _check_open(game, seen)
    position = game.position
    with _as_refusal():
        moves = (rules.check(position, move),)
    return _store(game, seen, _advance(_empty_step(game, position), moves))


def play_gesture(game: Game, seen: Seen, gesture: Gesture) -> Line:
    """Play what a click or drag means, and all that the settings make follow from it."""
    _check_open(game, seen)
    position, hint = game.position, rules.parse_line(game.hint)
    with _as_refusal():
        moves = _interpret(game, position, gesture, hint[0] if hint else None)
    step = _advance(_empty_step(game, position), moves)
    if not mode_of(game).is_whole_game:
        return _store(game, seen, step)
    if moves == hint[:1]:
        step = _advance(step, rules.send_home_along(step.position, game.send_home, hint[1:]))
    else:
        step = _advance(step, rules.send_home(step.position, game.send_home, step.held))
    if game.player.preferences.auto_complete:
        step = _advance(step, rules.finish(step.position))
    return _store(game, seen, step)


def finish(game: Game, seen: Seen) -> Line:
    _check_open(game, seen)
    position = game.position
    if not (mode_of(game).is_whole_game and rules.can_finish(position)):
        raise RefusedError(_("There is more to do than playing the cards home."))
    return _store(game, seen, _advance(_empty_step(game, position), rules.finish(position)))


def undo(game: Game, seen: Seen) -> None:
    _check_open(game, seen)
    if not game.can_undo:
        raise RefusedError(_("There is nothing to undo."), code="nothing_to_undo")
    _pay_for_going_back(game, seen)
    Record(game).undo(key=seen.key)


def redo(game: Game, seen: Seen) -> Line:
    _check_open(game, seen)
    if not (moves := Record(game).redo(key=seen.key)):
        raise RefusedError(_("There is nothing to redo."), code="nothing_to_redo")
    return moves


def restart(game: Game, seen: Seen) -> None:
    """Go back to the deal. It is the same game: its clock and move count go on."""
    _check_open(game, seen)
    if game.started_at:
        _pay_for_going_back(game, seen)
        Record(game).go_to(0, key=seen.key)


def restart_at_table(game: Game, seen: Seen) -> None:
    """As `restart`, but one Undo takes it back, and the cards that went home on dealing stay."""
    _check_open(game, seen)
    if game.is_at_deal:
        raise RefusedError(_("The cards already lie as they were dealt."))
    _pay_for_going_back(game, seen)
    Record(game).restart(key=seen.key, keep_opening=game.send_home is SendHome.EVERY)


def rewind(game: Game, seen: Seen, number: int) -> None:
    """Undo everything after an earlier action of the line being played; 0 is the start."""
    _check_open(game, seen)
    record = Record(game)
    if number not in record.all_numbers(latest=record.latest_numbers(2))[:-1]:
        raise RefusedError(_("That position is not an earlier one of this game."))
    _pay_for_going_back(game, seen)
    record.go_to(number, key=seen.key)


def give_up(game: Game, seen: Seen) -> None:
    _check_open(game, seen)
    if reason := mode_of(game).refusal(Use.GIVE_UP):
        raise RefusedError(reason)
    changes.abandon(game, key=seen.key)


def check_playing(game: Game) -> None:
    if game.status == Status.WON:
        raise RefusedError(_("This game is won, and a win is final."), code="game_over")
    if game.status == Status.ABANDONED:
        raise RefusedError(_("This game was given up."), code="game_over")
    if game.status == Status.ENDED:
        raise RefusedError(_("This game is over."), code="game_over")


def _pay_for_going_back(game: Game, seen: Seen) -> None:
    if (mode := mode_of(game)).undo_is_help and game.action_count:
        mode.check(Use.HELP, agreed=seen.agreed)
        changes.record_help(game)


def _check_open(game: Game, seen: Seen) -> None:
    if seen.version != game.version:
        raise StaleError
    check_playing(game)


@contextmanager
def _as_refusal() -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        raise RefusedError(explain(error), code="illegal_move") from None


def _interpret(game: Game, position: Position, gesture: Gesture, hinted: Move | None) -> Line:
    source, size, target, card, shown = gesture
    # The card is compared only with what is in view, so a guess tells nothing of a hidden one.
    if card and rules.visible(position).get(source, ())[-size:][:1] != (card,):
        raise RefusedError(_("That card is no longer there."), code="card_moved")
    if target is None and source != rules.STOCK and not game.player.preferences.autoplay:
        raise RefusedError(_("Autoplay is off, so cards move only when dragged."))
    if hinted and _means(gesture, hinted):
        return (rules.check(position, hinted),)
    if shown and target is None:
        # The page showed the card going there, and the player has played on from that. So it goes
        # there if it can, even if the click rule would choose another place.
        with suppress(RulesError):
            return rules.drag(position, Move(source, shown, size))
    if target is None:
        return rules.click(position, source, size)
    return rules.drag(position, Move(source, target, size))


def _means(gesture: Gesture, hinted: Move) -> bool:
    """Whether this gesture asks for the hinted move."""
    # The waste goes back by a click on the stock; a click on the waste means its top card.
    if hinted == rules.REDEAL or (gesture.source, gesture.size) != (hinted.source, hinted.size):
        return False
    if gesture.target is None:
        return True
    return (
        gesture.target == hinted.target or gesture.target.kind == hinted.target.kind == FOUNDATION
    )


def _empty_step(game: Game, position: Position) -> Step:
    return Step((), position, Record(game).held)


def _advance(step: Step, moves: Line) -> Step:
    position = reduce(rules.apply, moves, step.position)
    return Step(step.moves + moves, position, rules.held_after(step.held, moves))


def _store(game: Game, seen: Seen, step: Step) -> Line:
    if game.action_count >= MAX_ACTIONS:
        raise RefusedError(
            ngettext(
                "A game can hold %(most)d action, and this one is full.",
                "A game can hold %(most)d actions, and this one is full.",
                MAX_ACTIONS,
            )
            % {"most": MAX_ACTIONS},
            code="game_full",
        )
    Record(game).append(step, key=seen.key)
    return step.moves
