"""Making a challenge. Each function gives the one that it made before, if it is repeated."""

import msgspec
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from games.clubs.models import Club
from games.errors import RefusedError
from games.jobs.asking import Charge, Kind, Waiting, no_charge
from games.jobs.models import Queue
from games.play.models import Game, Status
from games.play.modes import Use, mode_of
from games.rules import Rules

from . import entering
from .access import visible_to
from .models import CHALLENGE_LASTS, RACE_LASTS, Challenge, Entry, Stage
from .progress import trail_of


class OfChallenge(msgspec.Struct, frozen=True):
    challenge: int


class Shuffled(msgspec.Struct, frozen=True):
    shuffles: int


BOARD = Kind(
    name="challenge_board", queue=Queue.POOLS, priority=1, question=OfChallenge, result=Shuffled
)


@transaction.atomic
def on_a_secret_board(
    player: Player,
    name: str,
    rules: Rules,
    *,
    grade: str = "",
    is_race: bool = False,
    club: Club | None = None,
    form_key: str = "",
    rematch_of: Challenge | None = None,
    charge: Charge = no_charge,
) -> Challenge:
    player.lock()
    asked = {"variant": rules.slug, "is_race": is_race, "club": club, "form_key": form_key}
    # Back can show a form that has been used, and a challenge that was played is no repeat.
    made = player.challenges.filter(**asked).last() if form_key else None
    if made and grade in ("", made.grade) and not made.entries.exclude(game=None).exists():
        return made
    charge()
    challenge = Challenge.objects.create(
        **asked,
        maker=player,
        is_secret=True,
        grade=grade,
        for_club=club is not None,
        rematch_of=rematch_of,
        closes_at=timezone.now() + (RACE_LASTS if is_race else CHALLENGE_LASTS),
    )
    Entry.objects.create(challenge=challenge, player=player, name=name)
    BOARD.submit(str(challenge.pk), OfChallenge(challenge.pk))
    return challenge


def wait_for_board(challenge: Challenge) -> Waiting | None:
    """None once it has one. Asking makes sure that a worker has been told."""
    if challenge.start or challenge.is_closed:
        return None
    asked = BOARD.ask(str(challenge.pk), OfChallenge(challenge.pk))
    return asked if isinstance(asked, Waiting) else Waiting(coming=True)


def check_source(game: Game) -> None:
    mode_of(game).check(Use.SHARE)
    if not (game.is_over and game.started_at):
        raise RefusedError(_("Finish this game first. Its result is then the one to beat."))


def made_from(game: Game) -> Challenge | None:
    """The open challenge that has this game's result to beat."""
    sources = visible_to(game.player).filter(entries__game=game, entries__is_source=True)
    return sources.filter(closes_at__gt=timezone.now()).first()


def from_a_game(
    game: Game, name: str, *, club: Club | None = None, charge: Charge = no_charge
) -> Challenge:
    check_source(game)
    home, trail = trail_of(game)
    with transaction.atomic():
        game.player.lock()
        if made := made_from(game):
            return made
        charge()
        challenge = Challenge.objects.create(
            variant=game.variant,
            maker=game.player,
            is_secret=False,
            deal=game.deal,
            start=game.start,
            club=club,
            for_club=club is not None,
            closes_at=timezone.now() + CHALLENGE_LASTS,
        )
        Entry.objects.create(
            challenge=challenge,
            player=game.player,
            name=name,
            game=game,
            is_source=True,
            stage=Stage.WON if game.status == Status.WON else Stage.GAVE_UP,
            home=home,
            trail=trail,
            clock_ms=game.clock_ms,
            moves=game.move_count,
            assisted=game.helped,
            ended_at=challenge.created_at,
        )
    return challenge


@transaction.atomic
def rematch(own: Entry, *, charge: Charge = no_charge) -> Challenge:
    """The first to ask makes it, on a new secret board. The others join that one."""
    own.player.lock()
    old = entering.locked(own.challenge)
    if made := Challenge.objects.filter(rematch_of=old).first():
        return made
    challenge = on_a_secret_board(
        own.player,
        own.name,
        old.rules,
        grade=old.grade,
        is_race=old.is_race,
        club=old.club,
        rematch_of=old,
        charge=charge,
    )
    challenge.entries.update(name_hidden=own.name_hidden)
    return challenge
