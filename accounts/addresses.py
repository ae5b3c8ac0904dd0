"""Which account an email address belongs to, and changes that wait for their link.

django-allauth keeps a waiting change in the same table as an account's own address, and takes
either for the account's. Here a waiting change counts for nothing until its link is followed.
"""

from allauth.account.models import EmailAddress
from django.db import transaction
from django.db.models import Q, QuerySet

from .models import User


def holders(email: str) -> QuerySet[User]:
    """The accounts that log in with this address."""
    confirmed = EmailAddress.objects.filter(email=email.lower(), verified=True)
    return User.objects.filter(
        Q(email=email.lower()) | Q(pk__in=list(confirmed.values_list("user", flat=True)))
    )


def own_address(user: User) -> EmailAddress:
    """The row of the address that the user logs in with, made now if it is missing."""
    defaults = {"primary": not EmailAddress.objects.filter(user=user, primary=True).exists()}
    return EmailAddress.objects.get_or_create(user=user, email=user.email, defaults=defaults)[0]


@transaction.atomic
def replace_address(user: User, email: str) -> EmailAddress:
    """Give the user a new, unconfirmed address at once. Links sent to the old one stop working."""
    EmailAddress.objects.filter(user=user).delete()
    address = EmailAddress(user=user, email=email)
    address.set_as_primary()
    return address


def is_confirmed(user: User) -> bool:
    return bool(EmailAddress.objects.filter(user=user, verified=True).exists())
