"""django-allauth's pages for changing an address and for following its link."""

from typing import Any

from allauth.account import views
from django.conf import settings
from django.contrib import messages
from django.db import IntegrityError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from .addresses import replace_address
from .links import Delivery, ask_to_change, send_link
from .login_forms import ChangeEmailForm
from .unsent import take_typed


class ChangeEmailView(views.EmailView):
    def get_initial(self) -> dict[str, str]:
        return take_typed(self.request)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        waiting = self.request.user.waiting_changes().last() if settings.SENDS_MAIL else None
        return {**super().get_context_data(**kwargs), "waiting": waiting}

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if "action_add" not in request.POST:
            changes = self.request.user.waiting_changes()
            email = request.POST.get("email", "").lower()
            change = next((each for each in changes if each.email == email), None)
            if change is None:
                messages.warning(request, _("That change is no longer waiting."))
                return redirect("account_email")
            if "action_send" in request.POST:
                blank = ChangeEmailForm(user=request.user)
                return self._answer(send_link(request, change), email, blank)
            if "action_remove" not in request.POST:
                # allauth would make the unconfirmed address the account's own, if asked to.
                return redirect("account_email")
        response: HttpResponse = super().post(request, *args, **kwargs)
        return response

    def form_valid(self, form: ChangeEmailForm) -> HttpResponse:
        user, email = self.request.user, form.cleaned_data["email"]
        if settings.SENDS_MAIL:
            return self._answer(ask_to_change(self.request, user, email), email, form)
        try:
            replace_address(user, email)
        except IntegrityError:
            user.refresh_from_db()
            form.add_error("email", _("Another account has this email address."))
            return self._page(form, 200)
        messages.success(self.request, _("Your email address is changed."))
        return redirect("account_email")

    def _answer(self, delivery: Delivery, email: str, form: ChangeEmailForm) -> HttpResponse:
        if delivery is Delivery.SENT:
            messages.info(self.request, _("We have sent a link to %(email)s.") % {"email": email})
        if delivery.has_link:
            return redirect("account_email")
        return self._page(form, 503 if delivery is Delivery.FAILED else 429)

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
