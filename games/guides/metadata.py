"""What crawlers and browsers ask for: sitemap, robots.txt, app manifest and favicon."""

from django.conf import settings
from django.contrib.sitemaps import Sitemap
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.rules import VARIANTS

_PAGES = (
    *("guides:home", "guides:index", "guides:help"),
    *("daily:index", "puzzles:index", "coach:solver"),
)
_NOT_FOR_CRAWLERS = (
    "/*/deal/",
    "/games/",
    "/replays/",
    "/challenges/*/",
    "/clubs/*/",
    "/players/",
    "/solver/*/",
    "/api/",
    "/accounts/",
    "/admin/",
)
_keep_for_a_day = cache_control(public=True, max_age=24 * 60 * 60)


class Pages(Sitemap[str]):
    def items(self) -> list[str]:
        rules_pages = [reverse("guides:rules", args=[slug]) for slug in VARIANTS]
        return [*map(reverse, _PAGES), *rules_pages]

    def location(self, item: str) -> str:
        return item


@require_safe
@_keep_for_a_day
def robots(request: HttpRequest) -> HttpResponse:
    lines = [
        "User-agent: *",
        *(f"Disallow: {path}" for path in _NOT_FOR_CRAWLERS),
        f"Sitemap: {request.build_absolute_uri(reverse('guides:sitemap'))}",
    ]
    return HttpResponse("\n".join(lines) + "\n", content_type="text/plain")


@require_safe
@_keep_for_a_day
def manifest(request: HttpRequest) -> HttpResponse:
    app = {
        "name": settings.SITE_NAME,
        "short_name": settings.SITE_NAME,
        "description": _("Free patience games with winnable deals and hints from a solver."),
        "lang": get_language(),
        "start_url": reverse("guides:home"),
        "display": "standalone",
        "background_color": "#17694a",
        "theme_color": "#2e1c13",
        "categories": ["games"],
        "icons": [_icon(192, "any"), _icon(512, "any"), _icon(512, "maskable")],
    }
    return JsonResponse(app, content_type="application/manifest+json")


def _icon(size: int, purpose: str) -> dict[str, str]:
    source = static(f"img/icon-{size}.png")
    return {"src": source, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}


@require_safe
@_keep_for_a_day
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("img/icon-32.png"))
