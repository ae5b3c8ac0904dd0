"""A member whom staff have added, and the link with which they choose their first password."""

from datetime import timedelta

from allauth.account.models import EmailAddress
from allauth.account.utils import perform_login
from django.contrib.auth import logout
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.core import signing
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from .login_forms import SetPasswordForm
from .models import User

LINK_LASTS = timedelta(days=7)
_SALT = "accounts.welcoming"


def newcomers() -> QuerySet[User]:
    """Accounts that nobody has been inside. A link to any other would let staff take it over."""
    return User.objects.filter(
        password__startswith=UNUSABLE_PASSWORD_PREFIX,
        last_login=None,
        socialaccount=None,
        is_active=True,
        is_staff=False,
        is_superuser=False,
    )


def vouch_for(user: User) -> None:
    """Staff vouch for the address, since the site may send no mail."""
    EmailAddress.objects.filter(email=user.email, verified=False).delete()
    EmailAddress.objects.create(user=user, email=user.email, primary=True, verified=True)


def new_link(request: HttpRequest, user: User) -> str:
    """It is tied to the unusable password, which is random, so any earlier link stops working."""
    user.set_unusable_password()
    newcomers().filter(pk=user.pk).update(password=user.password)
    key = signing.dumps([user.pk, _mark(user)], salt=_SALT)
    return request.build_absolute_uri(reverse("accounts:welcome", args=[key]))


@sensitive_post_parameters()
@never_cache
def welcome(request: HttpRequest, key: str) -> HttpResponse:
    with transaction.atomic():
        if (user := _newcomer(key)) is None:
            return render(request, "accounts/welcome.html", status=404)
        form = SetPasswordForm(user, request.POST if request.method == "POST" else None)
        if not form.is_valid():
            return render(request, "accounts/welcome.html", {"form": form, "newcomer": user})
        form.save()
    if request.user.is_authenticated:
        logout(request)
    response: HttpResponse = perform_login(request, user)
    return response


def _newcomer(key: str) -> User | None:
    try:
        number, mark = signing.loads(key, salt=_SALT, max_age=LINK_LASTS)
    except signing.BadSignature:
        return None
    user = newcomers().select_for_update(of=["self"]).filter(pk=number).first()
    return user if user and _mark(user) == mark else None


def _mark(user: User) -> str:
    return salted_hmac(_SALT, user.password).hexdigest()[:16]
