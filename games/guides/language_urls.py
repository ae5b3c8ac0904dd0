"""The guides again under /de/ and so on. On such a page, links to other guides stay under it."""

from django.urls import URLResolver, include, path

from . import urls
from .addresses import GUIDES, other_languages


def _under(code: str) -> URLResolver:
    guides = [each for each in urls.urlpatterns if each.name in GUIDES]
    # These keep their one address, but their names must work on such a page too.
    others = [each for each in urls.urlpatterns if each.name and each.name not in GUIDES]
    routes = [path(f"{code}/", include(guides)), path("", include(others))]
    return path("", include((routes, urls.app_name), namespace=f"{urls.app_name}-{code}"))


urlpatterns = [_under(code) for code in other_languages()]
