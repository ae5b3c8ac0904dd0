"""Joining a challenge, starting a race, and beginning one's game. All hold the challenge's lock."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import Player
from accounts.names import name_key
from games.errors import RefusedError
from games.jobs.asking import Charge, no_charge
from games.play import starting
from games.play.models import Game, Plan

from .models import MOST_PLAYERS, MOST_RACERS, ORIGIN, RACE_LASTS, Challenge, Entry, Stage

COUNTDOWN = timedelta(seconds=6)
#: A player whose lobby has not been in view for so long is away.
AWAY_AFTER = timedelta(minutes=2)
_NOTED_EVERY = timedelta(seconds=10)


class NameTakenError(RefusedError):
    pass


def locked(challenge: Challenge) -> Challenge:
    # On SQLite this takes no lock, but there every transaction already runs alone.
    return Challenge.objects.select_for_update(no_key=True).get(pk=challenge.pk)


@transaction.atomic
def join(challenge: Challenge, player: Player, name: str) -> Entry:
    """`name` is a guest's."""
    challenge = locked(challenge)
    entries = list(challenge.entries.select_related("player__user"))
    if own := next((each for each in entries if each.player == player), None):
        return own
    if reason := why_no_room(challenge, len(entries)):
        raise RefusedError(reason)
    taken = {name_key(str(each.player.user or each.name)) for each in entries}
    if player.user_id is None and name_key(name) in taken:
        raise NameTakenError(_("Someone in this challenge has that name, or one like it."))
    return Entry.objects.create(challenge=challenge, player=player, name=name)


def why_no_room(challenge: Challenge, entries: int) -> str:
    if challenge.is_closed:
        return _("This challenge has closed.")
    if challenge.is_gathering and entries >= MOST_RACERS:
        text = ngettext(
            "The lobby is full: %(most)d player. You can play once the race has begun.",
            "The lobby is full: %(most)d players. You can play once the race has begun.",
            MOST_RACERS,
        )
        return text % {"most": MOST_RACERS}
    if entries >= MOST_PLAYERS:
        return ngettext(
            "This challenge is full: %(most)d player.",
            "This challenge is full: %(most)d players.",
            MOST_PLAYERS,
        ) % {"most": MOST_PLAYERS}
    return ""


def note_look(own: Entry, *, always: bool = False) -> None:
    if always or timezone.now() - own.looked_at > _NOTED_EVERY:
        own.looked_at = timezone.now()
        Entry.objects.filter(pk=own.pk).update(looked_at=own.looked_at)


def is_away(entry: Entry) -> bool:
    return timezone.now() - entry.looked_at > AWAY_AFTER


def may_be_taken_out(challenge: Challenge, entry: Entry) -> bool:
    """The maker is often away to send the link."""
    return is_away(entry) and entry.player_id != challenge.maker_id


def leads(challenge: Challenge, own: Entry) -> bool:
    """Whether this player may start the race: its maker, or anyone while the maker is away."""
    maker = challenge.entries.filter(player=challenge.maker_id).first()
    return maker is None or maker == own or is_away(maker)


@transaction.atomic
def start_race(own: Entry) -> None:
    challenge = locked(own.challenge)
    if not challenge.is_gathering:
        return
    if not leads(challenge, own):
        raise RefusedError(_("The race's maker is here, and will start it."))
    _check_board(challenge)
    starts_at = timezone.now() + COUNTDOWN
    Challenge.objects.filter(pk=challenge.pk).update(
        starts_at=starts_at, closes_at=starts_at + RACE_LASTS
    )


@transaction.atomic
def free_seat(own: Entry, number: int) -> None:
    """Leave the lobby, or as its leader take out a player who is away."""
    challenge = locked(own.challenge)
    if (entry := challenge.entries.filter(pk=number).first()) is None:
        return
    if not challenge.is_gathering:
        raise RefusedError(_("The lobby has closed, so nobody can leave it."))
    if entry != own and not (leads(challenge, own) and may_be_taken_out(challenge, entry)):
        raise RefusedError(_("That player cannot be taken out just now."))
    entry.delete()


@transaction.atomic
def begin(own: Entry, *, charge: Charge = no_charge) -> Game:
    """The one counted game. Its clock runs from now, so a racer who comes late loses nothing."""
    challenge = locked(own.challenge)
    if game := Game.objects.filter(entries=own).first():
        return game
    if challenge.is_closed:
        raise RefusedError(_("This challenge has closed."))
    if challenge.is_gathering or challenge.seconds_to_start:
        raise RefusedError(_("The race has not started yet."))
    _check_board(challenge)
    charge()
    now = timezone.now()
    game = starting.start(
        own.player,
        challenge.position,
        ORIGIN,
        deal=challenge.deal,
        grade=challenge.grade,
        ranked=True,
        closes_at=challenge.closes_at,
        started_at=now,
        clock_at=now,
    )
    if challenge.line:
        Plan.objects.create(game=game, start=game.start, line=challenge.line)
    Entry.objects.filter(pk=own.pk).update(game=game, stage=Stage.PLAYING)
    return game


def _check_board(challenge: Challenge) -> None:
    if not challenge.start:
        raise RefusedError(_("The board is not ready yet."))
