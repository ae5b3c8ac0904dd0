"""Sign-ups whose address was never confirmed. They hold nothing but a name and an address."""

from datetime import timedelta

from allauth.account.models import EmailAddress
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from .models import User

#: Counted from the last link that was mailed, and longer than any link lasts.
KEPT = timedelta(days=7)


def unused_signups() -> QuerySet[User]:
    """Accounts that nobody has ever been inside, and that staff have not suspended or promoted.

    An unconfirmed address is not enough: every account made while mail was off has one.
    """
    addresses = EmailAddress.objects.filter(user=OuterRef("pk"))
    return User.objects.filter(
        Exists(addresses),
        ~Exists(addresses.filter(verified=True)),
        last_login=None,
        player=None,
        tokens=None,
        is_active=True,
        is_staff=False,
        is_superuser=False,
    )


def expired_signups() -> QuerySet[User]:
    return unused_signups().filter(date_joined__lt=timezone.now() - KEPT)


def renew_signup(user: User) -> None:
    """Start an unused sign-up's time again, so that it outlasts a link that was just mailed."""
    unused_signups().filter(pk=user.pk).update(date_joined=timezone.now())
