"""A program written against a release keeps working. docs/releases.md says what is public."""

import copy
import json
import re
import shutil
from functools import cache

import griffe
import pytest

from tests.releases import openapi
from tests.releases.checkouts import HERE, RELEASES, run_script, unpack
from tests.support.site import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("interface")]
#: For a test of the checks themselves.
one_release = pytest.mark.parametrize("release", RELEASES[:1])

PACKAGES = ["games.rules", "solver.search", "solver.search.fair"]
#: What the docs offer outside those packages. A name that a release lacks is not asked of it.
DOCUMENTED = [
    "accounts.hooks.exporters",
    "accounts.hooks.mergers",
    "games.play.boards.board_html",
    "games.play.views.answers.table_action",
    "games.play.views.answers.table_response",
    "games.stats.figures.Figures",
    "games.stats.figures.Statistics",
    "games.stats.figures.statistics",
    "solitaire.wsgi.application",
]
SCRIPT_NAMES = {"board/board.js": "Board", "board/piles.js": "parseLine"}


@pytest.fixture(scope="module")
def today(tmp_path_factory):
    return run_script(ROOT, "describe_interface", data=tmp_path_factory.mktemp("data"))


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture
def released(release):
    return json.loads((HERE / release / "interface.json").read_text())


@pytest.fixture
def old_code(release, tmp_path):
    return unpack(release, tmp_path / "old")


@cache
def offered(checkout):
    """One module that holds every public name, since griffe compares modules."""
    loader = griffe.GriffeLoader(search_paths=[checkout], allow_inspection=False)
    for package in ("accounts", "games", "solitaire", "solver"):
        loader.load(package, try_relative_path=False)
    found = loader.modules_collection
    paths = [f"{package}.{name}" for package in PACKAGES for name in found[package].exports]
    module = griffe.Module("offered", modules_collection=found)
    module.exports = []
    for path in [*paths, *DOCUMENTED]:
        try:
            target = found[path]
        except KeyError:
            continue
        module.exports.append(name := path.replace(".", "/"))
        module.set_member(
            name, griffe.Alias(name, target.final_target if target.is_alias else target)
        )
    return module


def python_breaks(old, new):
    found = griffe.find_breaking_changes(offered(old), offered(new))
    # A table such as VARIANTS may grow.
    allowed = griffe.BreakageKind.ATTRIBUTE_CHANGED_VALUE
    return [f"{each.obj.path}: {each.kind.value}" for each in found if each.kind is not allowed]


def test_python_names_keep_their_arguments(old_code):
    assert python_breaks(old_code, ROOT) == []


@one_release
def test_a_lost_python_name_or_argument_is_noticed(old_code, tmp_path):
    broken = shutil.copytree(old_code, tmp_path / "broken")
    for path, old, new in [
        ("games/rules/__init__.py", '    "is_safe",\n', ""),
        ("solver/search/solving.py", "def hint(position", "def hint(board"),
        (
            "games/stats/figures.py",
            "def statistics(player: Player | None",
            "def statistics(player, x",
        ),
    ]:
        (broken / path).write_text((broken / path).read_text().replace(old, new))
    found = " ".join(python_breaks(old_code, broken))
    assert all(name in found for name in ("is_safe", "hint", "statistics"))


def test_released_migrations_are_unchanged(old_code):
    migrations = list(old_code.glob("**/migrations/0*.py"))
    assert migrations
    for path in migrations:
        assert (ROOT / path.relative_to(old_code)).read_bytes() == path.read_bytes()


def test_the_script_keeps_its_documented_names():
    for path, name in SCRIPT_NAMES.items():
        assert re.search(rf"export \w+ {name}\b", (ROOT / "static/js" / path).read_text())


@pytest.mark.parametrize("kind", ["routes", "variables"])
def test_nothing_is_gone(kind, released, today):
    assert released[kind]
    assert set(released[kind]) - set(today[kind]) == set()


def test_commands_keep_their_flags_and_need_no_more(released, today):
    for name, command in released["commands"].items():
        assert set(command["takes"]) - set(today["commands"][name]["takes"]) == set(), name
        assert today["commands"][name]["needs"] <= command["needs"], name


def test_named_tuples_unpack_as_they_did(released, today):
    assert released["tuples"].items() <= today["tuples"].items()


def test_the_api_keeps_its_schema(released, today):
    assert list(openapi.breaks(released["openapi"], today["openapi"])) == []


@one_release
@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda paths, _: paths.pop("/api/v1/variants/"), "is gone"),
        (lambda _, parts: parts["Game"]["properties"].pop("legal"), "legal is gone"),
        (lambda _, parts: parts["Game"]["required"].remove("piles"), "piles has changed"),
        (lambda _, parts: parts["Game"]["properties"]["moves"].update(type="string"), "its type"),
        (lambda _, parts: parts["NewGame"]["required"].append("deal"), "deal has changed"),
        (lambda _, parts: parts["NewGame"]["properties"]["game"]["enum"].pop(), "lost a choice"),
        (lambda _, parts: parts["NewGame"]["properties"]["deal"].update(maximum=9), "tighter"),
    ],
)
def test_a_broken_schema_is_noticed(released, damage, words):
    broken = copy.deepcopy(released["openapi"])
    damage(broken["paths"], broken["components"]["schemas"])
    assert words in " ".join(openapi.breaks(released["openapi"], broken))
