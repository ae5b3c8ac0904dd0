"""Templates keep the order of the apps, which import-linter holds for Python."""

import re
import tomllib

import pytest

from tests.support.site import ROOT

CONTRACTS = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]
[ORDER] = [each["layers"] for each in CONTRACTS["contracts"] if each.get("containers") == ["games"]]
LEVELS = {app: level for level, layer in enumerate(ORDER) for app in layer.split(" | ")}


def apps_named(text):
    """Those whose template, URL or tag library is used."""
    names = re.findall(r"""["']([a-z]+)(?::[\w-]+|/[\w/-]+\.html)["']""", text)
    libraries = " ".join(re.findall(r"{% load (.*?) %}", text)).split()
    return {*names, *libraries} & LEVELS.keys()


def test_each_way_of_naming_an_app_is_found():
    text = """{% load i18n stats %}{% include "coach/_a.html" %}{% url 'daily:today' rules %}"""
    assert apps_named(text) == {"stats", "coach", "daily"}


# The guides are left out: they describe the whole site, and link to all of it.
@pytest.mark.parametrize(
    "app",
    ["play", "coach", "daily", "stats", "feedback", "puzzles", "challenges", "profiles"],
)
def test_templates_name_only_their_own_app_and_those_below_it(app):
    templates = list((ROOT / "templates" / app).rglob("*.html"))
    assert templates
    for template in templates:
        others = apps_named(template.read_text()) - {app}
        assert {other for other in others if LEVELS[other] <= LEVELS[app]} == set(), template
