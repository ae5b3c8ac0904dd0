"""Each language's own addresses for the guides, such as /de/number-ten/rules/, for crawlers.

The plain address is English to a crawler, and to a person the language that they have chosen.
"""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.urls import ResolverMatch, resolve

from accounts.languages import split_address

from .metadata import Pages

#: The names of the routes that have such addresses.
GUIDES = ("home", "help", "index", "rules")


def other_languages() -> list[str]:
    return [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]


def is_guide(match: ResolverMatch | None) -> bool:
    return match is not None and match.app_name == "guides" and match.url_name in GUIDES


def alternates(path: str) -> dict[str, str]:
    """A guide's address for each value of `hreflang`."""
    plain = split_address(path)[1]
    return {
        "en": plain,
        **{code: f"/{code}{plain}" for code in other_languages()},
        "x-default": plain,
    }


class PagesInEveryLanguage(Pages):
    def items(self) -> list[str]:
        plain = super().items()
        guides = [path for path in plain if is_guide(resolve(path))]
        return [*plain, *(f"/{code}{path}" for code in other_languages() for path in guides)]

    def get_urls(self, *args: Any, **kwargs: Any) -> list[dict[str, Any]]:
        entries = super().get_urls(*args, **kwargs)
        for entry in entries:
            if is_guide(resolve(entry["item"])):
                site = urlsplit(entry["location"])._replace(path="").geturl()
                entry["alternates"] = [
                    {"lang_code": code, "location": site + path}
                    for code, path in alternates(entry["item"]).items()
                ]
        return entries
