from django.contrib import admin
from django.urls import include, path, register_converter

from accounts.language_views import choose
from games.converters import DayConverter, GameConverter

register_converter(DayConverter, "day")
register_converter(GameConverter, "game")

handler404 = "solitaire.errors.not_found"
handler500 = "solitaire.errors.server_error"

urlpatterns = [
    # First, since nearly every request is a move, or a racer's look at the others.
    path("", include("games.play.urls")),
    path("", include("games.challenges.urls")),
    path("admin/", admin.site.urls),
    path("accounts/", include("accounts.urls")),
    path("accounts/", include("allauth.urls")),
    path("api/", include("games.api.urls")),
    path("", include("games.guides.urls")),
    path("", include("games.daily.urls")),
    path("", include("games.coach.urls")),
    path("", include("games.puzzles.urls")),
    path("", include("games.clubs.urls")),
    path("", include("games.profiles.urls")),
    path("", include("games.stats.urls")),
    path("", include("games.feedback.urls")),
    path("", include("games.guides.language_urls")),
    path("settings/language/", choose, name="choose-language"),
]
