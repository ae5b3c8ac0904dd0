"""Making a club, and changing who is in it. Every change holds the lock on the club's row."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db import transaction
from django.http import Http404
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import Player
from games.daily.days import today
from games.errors import RefusedError
from games.play.errors import NotAllowedError

from .models import MOST_CLUBS, MOST_MEMBERS, Club, Membership, new_token
from .weeks import keep_past_weeks, monday_of


@transaction.atomic
def found(player: Player, name: str, games: Sequence[str]) -> Club:
    """If the player owns a club of this name, that one, so that a repeat adds none."""
    player.lock()
    if own := player.memberships.filter(is_owner=True, club__name=name).first():
        return own.club
    _check_room_for_a_club(player)
    club = Club.objects.create(name=name, games=" ".join(games), open_week=monday_of(today()))
    Membership.objects.create(club=club, player=player, is_owner=True)
    return club


@transaction.atomic
def join(player: Player, club: Club) -> None:
    """`club` was found by its invitation, which must still stand."""
    invitation = club.invitation
    player.lock()
    with _changing(club):
        if club.memberships.filter(player=player).exists():
            return
        if club.invitation != invitation:
            raise Http404(_("This invitation no longer works."))
        _check_room_for_a_club(player)
        if club.memberships.count() >= MOST_MEMBERS:
            raise RefusedError(
                ngettext(
                    "This club is full: %(most)d member.",
                    "This club is full: %(most)d members.",
                    MOST_MEMBERS,
                )
                % {"most": MOST_MEMBERS}
            )
        Membership.objects.create(club=club, player=player)


def leave(player: Player, club: Club, *, hands_over: bool = False, may_close: bool = True) -> None:
    """The last member takes the club along. With `hands_over`, the oldest member inherits it."""
    with _changing(club):
        own = club.memberships.filter(player=player).first()
        heir = club.memberships.exclude(player=player).order_by("joined_at", "pk").first()
        if own is None:
            return
        if heir is None and not may_close:
            raise RefusedError(_("The others have left meanwhile, so leaving now closes the club."))
        if heir is None:
            club.delete()
            return
        if own.is_owner and not hands_over:
            raise RefusedError(_("Hand the club over to another member before you leave."))
        own.delete()
        if own.is_owner:
            club.memberships.filter(pk=heir.pk).update(is_owner=True)


def remove(owner: Player, club: Club, membership: int) -> bool:
    """Whether they were still a member. The link is renewed, or they could come straight back."""
    with _as_owner(owner, club):
        removed, _counts = club.memberships.filter(pk=membership, is_owner=False).delete()
        if removed:
            Club.objects.filter(pk=club.pk).update(invitation=new_token())
        return bool(removed)


def hand_over(owner: Player, club: Club, membership: int) -> None:
    with _as_owner(owner, club):
        if not (heir := club.memberships.filter(pk=membership)).exists():
            raise RefusedError(_("That player is no longer a member."))
        club.memberships.update(is_owner=False)
        heir.update(is_owner=True)


def renew_invitation(owner: Player, club: Club) -> None:
    with _as_owner(owner, club):
        Club.objects.filter(pk=club.pk).update(invitation=new_token())


def change(owner: Player, club: Club, name: str, games: Sequence[str]) -> None:
    with _as_owner(owner, club):
        Club.objects.filter(pk=club.pk).update(name=name, games=" ".join(games))


def dissolve(owner: Player, club: Club) -> None:
    with _as_owner(owner, club):
        club.delete()


@contextmanager
def _changing(club: Club) -> Iterator[None]:
    with transaction.atomic():
        try:
            club.refresh_from_db(from_queryset=Club.objects.select_for_update(no_key=True))
        except Club.DoesNotExist:
            raise Http404(_("You are in no such club.")) from None
        keep_past_weeks(club)
        yield


@contextmanager
def _as_owner(player: Player, club: Club) -> Iterator[None]:
    with _changing(club):
        if not club.memberships.filter(player=player, is_owner=True).exists():
            raise NotAllowedError(_("Only the club's owner can do that."))
        yield


def _check_room_for_a_club(player: Player) -> None:
    if player.memberships.count() >= MOST_CLUBS:
        text = ngettext(
            "You can be in %(most)d club at most. Leave one first.",
            "You can be in %(most)d clubs at most. Leave one first.",
            MOST_CLUBS,
        )
        raise RefusedError(text % {"most": MOST_CLUBS})
