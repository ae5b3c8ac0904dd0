"""Settings: a page of their own, and the two forms that the table saves as they change."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.language_views import store_choice
from accounts.languages import is_choice
from accounts.models import Player
from accounts.players import find_player, get_player
from accounts.preferences import Preferences
from games.rules import VARIANTS

from ..forms import DealingForm, PreferencesForm, SettingsForm
from ..limits import NEW_GUESTS


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    preferences = _preferences(request)
    settings = SettingsForm(preferences, data, games=VARIANTS.values())
    dealing = DealingForm(preferences, data)
    if settings.is_valid() and dealing.is_valid():
        _store(request, settings, dealing)
        response, language = redirect("play:settings"), request.POST.get("language", "")
        # Only a choice that was made on this page, which may be older than another.
        if is_choice(language) and language != request.POST.get("language_shown"):
            store_choice(request, response, language)
        else:
            messages.success(request, _("Your settings are saved."))
        return response
    shown = sorted({*settings.shown, *dealing.shown})
    context = {"settings": settings, "dealing": dealing, "shown": shown}
    return render(request, "play/settings.html", context, status=200 if data is None else 400)


@require_POST
def save_settings(request: HttpRequest) -> HttpResponse:
    form = SettingsForm(_preferences(request), request.POST, games=VARIANTS.values())
    return _save(request, form)


@require_POST
def save_dealing(request: HttpRequest) -> HttpResponse:
    return _save(request, DealingForm(_preferences(request), request.POST))


def _store(request: HttpRequest, *forms: PreferencesForm) -> None:
    if not find_player(request):
        NEW_GUESTS.spend(request)
    player = get_player(request)
    with transaction.atomic():
        # All preferences are one column, so two windows that save at once must take turns.
        player.refresh_from_db(from_queryset=Player.objects.select_for_update())
        for form in forms:
            form.save(player)


def _preferences(request: HttpRequest) -> Preferences:
    player = find_player(request)
    return player.preferences if player else Preferences()


def _save(request: HttpRequest, form: PreferencesForm) -> HttpResponse:
    if not form.is_valid():
        causes = [f"{field.label}: {field.errors[0]}" for field in form if field.errors]
        return HttpResponse(" ".join(causes), status=400, content_type="text/plain")
    _store(request, form)
    return HttpResponse(status=204)
