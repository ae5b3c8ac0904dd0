"""Where this site departs from django-allauth's defaults."""

from typing import Any
from urllib.parse import urlencode

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from allauth.account.utils import get_next_redirect_url
from allauth.core.exceptions import ImmediateHttpResponse
from django import forms
from django.conf import settings
from django.contrib import messages
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from . import invitations, outbox
from .addresses import holders
from .languages import browser_choice, language_for
from .limits import client_address
from .models import User
from .players import forget_ended_login
from .signups import renew_signup, unused_signups

_CONFIRMING = "accounts.confirming.ConfirmingStage"


class Adapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "email_password_mismatch": _("The email address or the password is wrong."),
        "email_taken": _("Another account has this email address."),
        "duplicate_email": _("Your account has this email address already."),
        "enter_current_password": _("That is not your password."),
        "too_many_login_attempts": _("Too many wrong passwords. Try again in five minutes."),
    }

    def save_user(
        self, request: HttpRequest, user: User, form: forms.Form, commit: bool = True
    ) -> User:
        user.public_name = form.cleaned_data["public_name"]
        user.language = browser_choice(request)
        super().save_user(request, user, form, commit=False)
        try:
            with transaction.atomic():
                user.save()
        except IntegrityError:
            # Most often a double click, whose first half has made the account.
            taken = _("That name or email address was taken a moment ago. If by you, log in.")
            messages.warning(request, taken)
            raise ImmediateHttpResponse(redirect(self._login_url())) from None
        return user

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return invitations.may_sign_up(request)

    def get_client_ip(self, request: HttpRequest) -> str:
        return client_address(request)

    def get_login_stages(self) -> list[str]:
        ours = {"allauth.account.stages.EmailVerificationStage": _CONFIRMING}
        return [ours.get(stage, stage) for stage in super().get_login_stages()]

    def authenticate(self, request: HttpRequest, **credentials: Any) -> User | None:
        user: User | None = super().authenticate(request, **credentials)
        if user is None or "email" not in credentials:
            return user
        # allauth also tries the accounts that have only asked to change to this address.
        owners = holders(credentials["email"]).filter(is_active=True)
        if user in owners:
            return user
        return next((each for each in owners if each.check_password(credentials["password"])), None)

    def set_password(self, user: User, password: str) -> None:
        cancelled = user.waiting_changes().last()
        super().set_password(user, password)
        if cancelled:
            text = _("The change of your email address to %(email)s is cancelled.")
            messages.warning(self.request, text % {"email": cancelled.email})

    def login(self, request: HttpRequest, user: User) -> None:
        forget_ended_login(request)
        # Logging in deletes the guest's session, which must come back if their merge fails.
        with transaction.atomic():
            super().login(request, user)

    def post_login(self, request: HttpRequest, user: User, **kwargs: Any) -> HttpResponse:
        response: HttpResponse = super().post_login(request, user, **kwargs)
        view = request.resolver_match.view_name if request.resolver_match else ""
        if view == "account_reset_password_from_key" and user.tokens.exists():
            response["Location"] = _with_next(reverse("accounts:old-tokens"), response["Location"])
        return response

    def confirm_email(self, request: HttpRequest, email_address: EmailAddress) -> bool:
        user, email = email_address.user, email_address.email
        # Following the link proves whose the address is, which a mere sign-up with it does not.
        unused_signups().filter(email=email).exclude(pk=user.pk).delete()
        # allauth minds only confirmed addresses, but no two users can hold even an unconfirmed one.
        if holders(email).exclude(pk=user.pk).exists():
            messages.error(request, self.error_messages["email_taken"])
            return False
        # allauth would take any other address for the old one, and tell it of a change.
        user.waiting_changes().exclude(pk=email_address.pk).delete()
        return bool(super().confirm_email(request, email_address))

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("accounts:profile")

    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: Any) -> str:
        url: str = super().get_email_confirmation_url(request, emailconfirmation)
        # Opened in another browser, the link leads through login to where the visitor was going.
        return _with_next(url, get_next_redirect_url(request) and self._login_url())

    def send_password_reset_mail(self, user: User, email: str, context: dict[str, Any]) -> None:
        # Under the name `next`, allauth would go there at once instead of saying that mail is sent.
        destination = get_next_redirect_url(self.request, "after_reset")
        url = _with_next(context["password_reset_url"], destination)
        super().send_password_reset_mail(user, email, context | {"password_reset_url": url})

    def send_confirmation_mail(
        self, request: HttpRequest, emailconfirmation: Any, signup: bool
    ) -> None:
        address = emailconfirmation.email_address
        url = self.get_email_confirmation_url(request, emailconfirmation)
        context = {"user": address.user, "address": address, "activate_url": url}
        self.send_mail("account/email/email_confirmation", address.email, context)

    def render_mail(
        self, template_prefix: str, email: str, context: dict[str, Any], headers: Any = None
    ) -> Any:
        """In the recipient's language. It is stored as text, so a worker need know none."""
        recipient = context.get("user") or holders(email).first()
        with translation.override(language_for(self.request, recipient)):
            return super().render_mail(template_prefix, email, context, headers)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        if not settings.SENDS_MAIL:
            # Printing on the console waits for no server, and so needs no worker.
            super().send_mail(template_prefix, email, context)
            return
        request, user = self.request, context.get("user")
        message = self.render_mail(template_prefix, email, {"request": request, **context})
        outbox.store(request, template_prefix, message, user, context.get("address"))
        if user:
            renew_signup(user)

    def send_notification_mail(
        self,
        template_prefix: str,
        user: User,
        context: dict[str, Any] | None = None,
        email: str | None = None,
    ) -> None:
        context = {"user": user, **(context or {})}
        super().send_notification_mail(template_prefix, user, context, email)

    def _login_url(self) -> str:
        return _with_next(reverse("account_login"), get_next_redirect_url(self.request))


def _with_next(url: str, destination: str | None) -> str:
    return f"{url}?{urlencode({'next': destination})}" if destination else url
