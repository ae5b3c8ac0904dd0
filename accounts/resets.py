"""What else can open an account after its forgotten password was reset."""

from typing import Any

from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from .addresses import is_confirmed, own_address
from .models import User


def review_other_access(request: HttpRequest, user: User, **signal: Any) -> None:
    connections = SocialAccount.objects.filter(user=user)
    if settings.SENDS_MAIL and not is_confirmed(user):
        # Someone may have signed up with this address before its owner, who now takes it back.
        if connections.delete()[0] + user.tokens.all().delete()[0]:
            text = _(
                "This address had never been confirmed, so the account's API tokens and its "
                "logins through other sites are removed."
            )
            messages.warning(request, text)
        # The link for the reset was mailed to it, which is all that a confirmation would prove.
        own_address(user).set_verified()
    elif connections.exists():
        text = _("Logging in through other sites still works. Your account page lists them.")
        messages.info(request, text)
