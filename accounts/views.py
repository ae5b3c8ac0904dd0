"""The account page and what is done from it."""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any

from allauth.account.utils import get_next_redirect_url
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from .deleting import delete_account
from .export import export_json
from .forms import DeleteForm, RenameForm, TokenForm
from .limits import Limit
from .models import NAME_TAKEN, Token, User
from .players import get_player
from .tokens import MAX_TOKENS, issue_token, issue_token_once
from .unsent import take_typed

EXPORTS = Limit(
    "exports",
    ngettext_lazy(
        "The limit of %(most)d export an hour is reached.",
        "The limit of %(most)d exports an hour is reached.",
        "most",
    ),
    per_player=10,
    per_address=100,
)
RENAMES = Limit(
    "renames",
    ngettext_lazy(
        "The limit of %(most)d change of name a day is reached.",
        "The limit of %(most)d changes of name a day is reached.",
        "most",
    ),
    per_player=10,
    per_address=200,
    window=timedelta(days=1),
)

View = Callable[..., HttpResponseBase]


def with_user(view: View) -> View:
    """Hands the view its logged-in user. No cache keeps the page for the next person to see."""

    @never_cache
    @wraps(view)
    def wrapper(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        if request.user.is_authenticated:
            return view(request, request.user, **kwargs)
        # These two have no page of their own to come back to.
        from_profile = request.method == "POST" and view.__name__ in ("new_token", "revoke_token")
        back = reverse("accounts:profile") if from_profile else request.get_full_path()
        return redirect_to_login(back)

    return wrapper


@with_user
def profile(request: HttpRequest, user: User) -> HttpResponse:
    if request.method != "POST":
        return _account_page(request, user)
    form = RenameForm(user, request.POST)
    if form.is_valid():
        RENAMES.spend(request)
        try:
            with transaction.atomic():
                user.rename(form.cleaned_data["public_name"])
        except IntegrityError:
            user.refresh_from_db()
            form.add_error("public_name", NAME_TAKEN)
        else:
            messages.success(request, _("Your public name is saved."))
            return redirect("accounts:profile")
    return _account_page(request, user, rename_form=form)


@with_user
def new_token(request: HttpRequest, user: User) -> HttpResponse:
    if request.method != "POST":
        return redirect("accounts:profile")
    form = TokenForm(request.POST)
    if form.is_valid():
        name, key = form.cleaned_data["name"], form.cleaned_data["form_key"]
        try:
            token = issue_token_once(user, name, key) if key else issue_token(user, name)
        except ValidationError as error:
            form.add_error("name", error)
        else:
            if token is None:
                text = _("No new token was made. “%(name)s” was made before, and cannot be shown.")
                messages.warning(request, text % {"name": name})
                return redirect("accounts:profile")
            # No redirect: to outlive this answer, the token would have to be stored.
            return render(request, "accounts/token.html", {"token": token, "name": name})
    return _account_page(request, user, token_form=form)


@require_POST
@with_user
def revoke_token(request: HttpRequest, user: User, token_id: int) -> HttpResponse:
    if not Token.objects.filter(pk=token_id).exists():
        messages.info(request, _("That token was revoked already."))
        return redirect("accounts:profile")
    token = get_object_or_404(user.tokens, pk=token_id)
    token.delete()
    messages.success(request, _("The token “%(name)s” no longer works.") % {"name": token.name})
    return redirect("accounts:profile")


@with_user
def old_tokens(request: HttpRequest, user: User) -> HttpResponse:
    """Shown after a forgotten password was reset: whoever had the old one may have made tokens."""
    onward = get_next_redirect_url(request) or reverse("accounts:profile")
    tokens = user.tokens.order_by("created_at")
    if request.method == "POST":
        tokens.delete()
        messages.success(request, _("All your API tokens are revoked."))
    if not tokens.exists():
        return redirect(onward)
    return render(request, "accounts/old_tokens.html", {"tokens": tokens, "next": onward})


@with_user
def export(request: HttpRequest, user: User) -> HttpResponseBase:
    EXPORTS.spend(request)
    return StreamingHttpResponse(
        export_json(user, get_player(request)),
        content_type="application/json",
        headers={"Content-Disposition": content_disposition_header(True, "solitaire.json")},
    )


@sensitive_post_parameters("password")
@with_user
def delete(request: HttpRequest, user: User) -> HttpResponse:
    form = DeleteForm(user, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    if delete_account(user):
        text = _("Your account is deleted, with all its games and results.")
    else:
        text = _("Your account is deleted. Nobody can open its games, which wait to be erased.")
    logout(request)
    messages.success(request, text)
    return redirect("/")


def _account_page(request: HttpRequest, user: User, **forms: object) -> HttpResponse:
    typed = take_typed(request)
    context = {
        "rename_form": RenameForm(user, typed=typed.get("public_name", "")),
        "token_form": TokenForm(initial={"name": typed.get("name")}),
        "tokens": user.tokens.order_by("created_at"),
        "max_tokens": MAX_TOKENS,
    }
    return render(request, "accounts/profile.html", context | forms)
