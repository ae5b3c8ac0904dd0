"""The pages for changing an address and for following its link, and a mail's progress."""

from typing import Any
from uuid import UUID

from allauth.account import views
from django.conf import settings
from django.contrib import messages
from django.db import IntegrityError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HTMX_STOP_POLLING

from .addresses import replace_address
from .links import ask_to_change, send_link
from .login_forms import ChangeEmailForm
from .models import Mail
from .outbox import progress
from .unsent import take_typed


class ChangeEmailView(views.EmailView):
    def get_initial(self) -> dict[str, str]:
        return take_typed(self.request)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        waiting = self.request.user.waiting_changes().last() if settings.SENDS_MAIL else None
        mails = Mail.objects.filter(address=waiting).order_by("created_at")
        mail = mails.values_list("pk", flat=True).last() if waiting else None
        return {**super().get_context_data(**kwargs), "waiting": waiting, "mail": mail}

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if "action_add" not in request.POST:
            changes = self.request.user.waiting_changes()
            email = request.POST.get("email", "").lower()
            change = next((each for each in changes if each.email == email), None)
            if change is None:
                messages.warning(request, _("That change is no longer waiting."))
                return redirect("account_email")
            if "action_send" in request.POST and settings.SENDS_MAIL:
                blank = ChangeEmailForm(user=request.user)
                return self._answer(send_link(request, change), blank)
            if "action_remove" not in request.POST:
                # allauth would make the unconfirmed address the account's own, if asked to.
                return redirect("account_email")
        response: HttpResponse = super().post(request, *args, **kwargs)
        return response

    def form_valid(self, form: ChangeEmailForm) -> HttpResponse:
        user, email = self.request.user, form.cleaned_data["email"]
        if settings.SENDS_MAIL:
            return self._answer(ask_to_change(self.request, user, email), form)
        try:
            replace_address(user, email)
        except IntegrityError:
            user.refresh_from_db()
            form.add_error("email", _("Another account has this email address."))
            return self._page(form, 200)
        messages.success(self.request, _("Your email address is changed."))
        return redirect("account_email")

    def _answer(self, mail: str | None, form: ChangeEmailForm) -> HttpResponse:
        return redirect("account_email") if mail else self._page(form, 429)

    def _page(self, form: ChangeEmailForm, status: int) -> HttpResponse:
        page: HttpResponse = self.render_to_response(
            self.get_context_data(form=form), status=status
        )
        return page


class FollowLinkView(views.ConfirmEmailView):
    def post(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().post(*args, **kwargs)
        except Http404:
            # The link was used or cancelled after its page was opened, which that page explains.
            return self.get(*args, **kwargs)


@never_cache
@require_safe
def mail_progress(request: HttpRequest, mail_id: UUID) -> HttpResponse:
    """Polled by a page that waits for a mail. It names no address, so the random id is enough."""
    now = progress(mail_id)
    if now.is_pending and now == request.GET.get("shown"):
        # A screen reader would read the same words out again.
        return HttpResponse(status=204)
    status = 200 if now.is_pending else HTMX_STOP_POLLING
    return render(request, "accounts/_mail_progress.html", {"progress": now}, status=status)
