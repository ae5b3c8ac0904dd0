"""django-allauth's forms, with a public name and in the site's own words."""

import contextlib
from typing import Any, cast

from allauth.account import forms as account
from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from allauth.account.utils import get_next_redirect_url
from allauth.core import context
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount import forms as social
from allauth.socialaccount.adapter import get_adapter as get_social_adapter
from django import forms
from django.conf import settings
from django.contrib.auth.password_validation import validate_password
from django.db import transaction
from django.db.models import F
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from . import invitations
from .addresses import holders, own_address
from .confirming import TYPED_KEY, waiting_login
from .forms import OwnPasswordField, PublicNameField
from .models import User
from .names import name_key, tidy_name
from .outbox import last_stored
from .signups import unused_signups

_PASSWORD_HELP = _("At least 8 characters, and neither a common password nor only digits.")
#: Labels and help, by the name of the field.
_WORDING: dict[str, tuple[StrOrPromise, StrOrPromise]] = {
    "login": (_("Email address"), ""),
    "email": (_("Email address"), ""),
    "password": (_("Password"), ""),
    "oldpassword": (_("Current password"), ""),
    "password1": (_("New password"), _PASSWORD_HELP),
    "password2": (_("New password again"), ""),
}


class Reworded(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            if name in _WORDING:
                field.label, field.help_text = _WORDING[name]
            field.widget.attrs.pop("placeholder", None)


class NewAccount(Reworded, account.BaseSignupForm):
    """What both ways of signing up share: only an account in use keeps an address from them."""

    def validate_unique_email(self, value: str) -> str:
        #: Listed now, so that a sign-up which is made meanwhile, as by a double click, is kept.
        self.replaced = list(unused_signups().filter(email=value).values_list("pk", flat=True))
        taken = holders(value).exclude(pk__in=self.replaced).exists()
        if taken and not settings.SENDS_MAIL:
            raise get_adapter().validation_error("email_taken")
        # With mail, allauth then goes through the same pages and tells only the address's owner.
        self.account_already_exists = taken
        return value

    @transaction.atomic
    def save(self, request: HttpRequest) -> User:
        unused_signups().filter(pk__in=[*self.replaced, self.name_field.holder.pk]).delete()
        user: User = super().save(request)
        if not invitations.accept(request, user):
            raise ImmediateHttpResponse(invitations.closed_page(request))
        # allauth stores no row for an address that another account has asked to change to.
        own_address(user)
        return user

    @property
    def name_field(self) -> PublicNameField:
        return cast(PublicNameField, self.fields["public_name"])


class SignupForm(NewAccount, account.SignupForm):
    public_name = PublicNameField()
    field_order = ["email", "public_name", "password1"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].label = _("Password")
        self.waiting = waiting_login(context.request) if context.request else None
        if self.waiting and self.waiting.state["typed"]:
            self.initial = {**self.waiting.state["typed"], **self.initial}

    def full_clean(self) -> None:
        if self.is_bound and (earlier := self._own_earlier_signup()):
            self.name_field.holder = earlier
        super().full_clean()

    def clean_password1(self) -> str:
        # allauth compares the password with the email address only.
        password: str = self.cleaned_data["password1"]
        known = {name: self.cleaned_data.get(name, "") for name in ("email", "public_name")}
        validate_password(password, User(**known))
        return password

    def try_save(self, request: HttpRequest) -> Any:
        typed = {name: self.cleaned_data[name] for name in ("email", "public_name")}
        request.session[TYPED_KEY] = typed
        same = unused_signups().filter(**typed).first()
        if same and same.check_password(self.cleaned_data["password1"]):
            # The form was sent twice. The link that may be on its way must go on working.
            return same, None
        return super().try_save(request)

    def _own_earlier_signup(self) -> User | None:
        """The unconfirmed sign-up that holds the name, if this visitor may take its place."""
        name = tidy_name(self.data.get("public_name", "").replace("\0", ""))
        earlier = unused_signups().filter(name_key=name_key(name)).first()
        if earlier is None or earlier.email == self.data.get("email", "").strip().lower():
            return earlier
        if self.waiting and self.waiting.login.user == earlier:
            return earlier
        credentials = {"email": earlier.email, "password": self.data.get("password1", "")}
        # Through allauth, so that wrong guesses count towards the limit on logins.
        with contextlib.suppress(forms.ValidationError):
            if get_adapter().authenticate(context.request, **credentials) == earlier:
                return earlier
        return None


class SocialSignupForm(NewAccount, social.SignupForm):
    public_name = PublicNameField()
    field_order = ["public_name", "email"]

    def validate_unique_email(self, value: str) -> str:
        try:
            return super().validate_unique_email(value)
        except forms.ValidationError:
            provider = self.sociallogin.provider.name
            raise get_social_adapter().validation_error("email_taken", provider) from None

    def save(self, request: HttpRequest) -> User:
        # The provider vouches for these, so other accounts' changes to them cannot be finished.
        vouched = [each.email.lower() for each in self.sociallogin.email_addresses if each.verified]
        changes = EmailAddress.objects.filter(email__in=vouched, verified=False)
        changes.exclude(email=F("user__email")).delete()
        return super().save(request)


class ChangeEmailForm(Reworded, account.AddEmailForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["email"].label = _("New email address")
        if self.user.has_usable_password():
            self.fields["password"] = OwnPasswordField(self.user)

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"].lower()
        owners = holders(email)
        if self.user in owners:
            raise get_adapter().validation_error("duplicate_email")
        # With mail, only whoever follows the link learns that the address is taken.
        if owners and not settings.SENDS_MAIL:
            raise get_adapter().validation_error("email_taken")
        return email


class LoginForm(Reworded, account.LoginForm):
    pass


class ChangePasswordForm(Reworded, account.ChangePasswordForm):
    pass


class SetPasswordForm(Reworded, account.SetPasswordForm):
    pass


class ResetPasswordForm(Reworded, account.ResetPasswordForm):
    def clean_email(self) -> str:
        email: str = super().clean_email()
        # allauth would also send a link for an account that has only asked to change to it.
        self.users = list(holders(email).filter(is_active=True))
        return email

    def save(self, request: HttpRequest, **options: Any) -> str:
        email: str = super().save(request, **options)
        if settings.SENDS_MAIL:
            request.session["reset_mail"] = last_stored(request)
            request.session["after_reset"] = get_next_redirect_url(request, "after_reset")
        return email


class ResetPasswordKeyForm(Reworded, account.ResetPasswordKeyForm):
    pass
