"""The step of logging in at which an account waits for its address to be confirmed."""

from allauth.account.internal.stagekit import stash_login
from allauth.account.models import EmailAddress
from allauth.account.stages import EmailVerificationStage, LoginStageController
from allauth.account.utils import has_verified_email
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy
from django.views.decorators.cache import never_cache

from .addresses import holders, is_confirmed, own_address, replace_address
from .forms import CorrectionForm
from .limits import Limit, LimitError
from .links import ask_to_change, send_link
from .signups import KEPT, unused_signups

#: Where the sign-up form leaves its name and address, to show them again for correcting.
TYPED_KEY = "typed_at_signup"
#: Each correction mails an address of the visitor's choosing.
CORRECTIONS = Limit(
    "corrections",
    ngettext_lazy(
        "The limit of %(most)d correction an hour is reached.",
        "The limit of %(most)d corrections an hour is reached.",
        "most",
    ),
    per_player=10,
    per_address=20,
)


class ConfirmingStage(EmailVerificationStage):
    """Its `login` has no user if the sign-up's address is taken, which the page must not show."""

    def handle(self) -> tuple[HttpResponse | None, bool]:
        login, typed = self.login, self.request.session.pop(TYPED_KEY, None)
        if login.email_verification != "mandatory" or has_verified_email(login.user, login.email):
            return None, True
        self.state["typed"] = typed if login.signup else None
        return self.send(login.user.email if login.user else login.email), True

    def send(self, email: str) -> HttpResponse:
        """Mail a link to the account's own address or to a corrected one, and show the outcome."""
        user = self.login.user
        if user is None:
            mail = send_link(self.request, EmailAddress(email=email))
        elif email == user.email:
            mail = send_link(self.request, own_address(user))
        else:
            mail = ask_to_change(self.request, user, email)
        self.state.update(email=email, mail=mail)
        stash_login(self.request, self.login)
        return redirect("account_email_verification_sent")

    def correct(self, email: str) -> HttpResponse:
        """An account that was in use keeps its old address until the new one is confirmed."""
        user = self.login.user
        if email == user.email:
            # An earlier correction was the slip, and its link may have reached a stranger.
            user.waiting_changes().delete()
        elif unused_signups().filter(pk=user.pk).exists() and not holders(email).exists():
            try:
                replace_address(user, email)
            except IntegrityError:
                user.refresh_from_db()
            else:
                self.login.email = email
        return self.send(email)

    def page(self, form: CorrectionForm, status: int = 200) -> HttpResponse:
        user = self.login.user
        expires = user is None or unused_signups().filter(pk=user.pk).exists()
        context = {
            "waiting": self.state,
            "form": form,
            "next": self.login.redirect_url,
            "days_kept": KEPT.days if expires else None,
        }
        return render(self.request, "account/verification_sent.html", context, status=status)


def waiting_login(request: HttpRequest) -> ConfirmingStage | None:
    """The login that this browser began within the last hour, if it waits for a link."""
    stage: ConfirmingStage | None = LoginStageController.enter(request, ConfirmingStage.key)
    return stage if stage and "email" in stage.state else None


@never_cache
def check_your_mail(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("accounts:profile")
    stage, posted = waiting_login(request), request.method == "POST"
    if stage is None:
        if posted:
            messages.warning(request, _("That page was too old, so no mail was sent."))
        return render(request, "account/verification_sent.html")
    if stage.login.user and is_confirmed(stage.login.user):
        messages.success(request, _("Your email address is confirmed. Log in to go on."))
        return redirect_to_login(stage.login.redirect_url or "/")
    if posted and not _is_about(request, stage.state["email"]):
        messages.warning(request, _("That page was for another address, so no mail was sent."))
        return redirect("account_email_verification_sent")
    if posted and "action_send" in request.POST:
        return stage.send(stage.state["email"])
    # After the sign-up form, the address is corrected by filling in that form again.
    can_correct = stage.login.user and not stage.state["typed"]
    form = CorrectionForm(request.POST if posted and can_correct else None)
    if not form.is_valid():
        return stage.page(form)
    try:
        CORRECTIONS.spend(request)
    except LimitError as error:
        form.add_error("email", error.detail)
        return stage.page(form, status=429)
    return stage.correct(form.cleaned_data["email"])


def _is_about(request: HttpRequest, email: str) -> bool:
    """A browser waits for one address at a time, and another tab may have begun a later login."""
    # A correction that is sent twice has changed the address already.
    return email in (request.POST.get("shown_for"), request.POST.get("email", "").strip().lower())
