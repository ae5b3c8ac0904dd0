"""Prints what a checkout offers to programs, as JSON. Run in that checkout, with a data folder."""

import json
import os
import re
import sys
from importlib import import_module

asked = set()


class WatchedEnvironment(dict):
    def get(self, name, default=None):
        asked.add(name)
        return super().get(name, default)


# With a login provider chosen, the settings read its variables too.
PROVIDER = {
    "SOLITAIRE_LOGIN_PROVIDERS": "openid_connect",
    "SOLITAIRE_OPENID_CONNECT_CLIENT_ID": "id",
    "SOLITAIRE_OPENID_CONNECT_SECRET": "secret",
    "SOLITAIRE_OPENID_CONNECT_URL": "http://127.0.0.1/",
}
os.environ = WatchedEnvironment(os.environ | PROVIDER)  # noqa: B003
os.environ["DJANGO_SETTINGS_MODULE"] = "solitaire.settings"

import django  # noqa: E402

django.setup()

from django.contrib.admindocs.views import (  # noqa: E402
    extract_views_from_urlpatterns,
    simplify_regex,
)
from django.core.management import get_commands, load_command_class  # noqa: E402
from drf_spectacular.generators import SchemaGenerator  # noqa: E402

from solitaire.health import PROBES  # noqa: E402
from solitaire.urls import urlpatterns  # noqa: E402
from solver.search.jit import cache_root  # noqa: E402


def routes():
    found = [simplify_regex(each[1]) for each in extract_views_from_urlpatterns(urlpatterns)]
    public = [route for route in found if not re.match("/admin/.", route)]
    return sorted({re.sub(r"<.*?>", "<>", route) for route in [*public, *PROBES]})


def commands():
    """For each command, its flags and arguments. Choices count as part of them."""
    found = {}
    for name, app in get_commands().items():
        if app in ("solitaire", "solver"):
            actions = load_command_class(app, name).create_parser("solitaire", name)._actions
            places = [action for action in actions if not action.option_strings]
            words = [flag for action in actions for flag in action.option_strings]
            for place, action in enumerate(places, start=1):
                words += [f"argument {place}: {each}" for each in action.choices or ["any"]]
            found[name] = {"takes": sorted(words), "needs": sum(each.required for each in actions)}
    return found


def tuples():
    """Programs may unpack a named tuple, so its fields can neither move nor grow."""
    modules = map(import_module, ["games.rules", "solver.search", "solver.search.fair"])
    offered = {name: getattr(module, name) for module in modules for name in module.__all__}
    return {name: list(each._fields) for name, each in offered.items() if hasattr(each, "_fields")}


cache_root()
interface = {
    "routes": routes(),
    "commands": commands(),
    "variables": sorted(
        n for n in asked if re.fullmatch(r"SOLITAIRE_\w+|(DATABASE|REDIS|EMAIL)_URL", n)
    ),
    "tuples": tuples(),
    "openapi": SchemaGenerator().get_schema(public=True),
}
json.dump(interface, sys.stdout, default=str)
