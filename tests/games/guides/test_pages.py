import json
import re
from dataclasses import replace

import pytest
from django.contrib.sessions.models import Session
from django.utils.html import escape
from pytest_django.asserts import assertContains, assertNotContains, assertTemplateUsed

from games.guides import results
from games.guides.templatetags.guides import worked
from games.rules import VARIANTS, RulesError
from games.rules.scores import is_scored

pytestmark = pytest.mark.django_db


@pytest.fixture
def recorded(tmp_path, monkeypatch):
    row = {"deals": 32000, "positions": 1000000, "won": 31999, "lost": 1, "unknown": 0}
    path = tmp_path / "results.json"
    path.write_text(json.dumps({"freecell": row}))
    monkeypatch.setattr(results, "RESULTS", path)


def test_the_index_compares_every_game_once(client):
    page = client.get("/rules/").text
    assert sorted(re.findall(r'href="/([a-z-]+)/rules/"', page)) == sorted(VARIANTS)


def kin(slug):
    return VARIANTS[slug].family.replace("tripeaks", "pyramid"), bool(VARIANTS[slug].cells)


def test_home_sets_the_csrf_cookie_and_starts_no_session(client):
    assert set(client.get("/").cookies) == {"csrftoken"}
    assert not Session.objects.exists()


@pytest.mark.parametrize("slug", VARIANTS)
def test_each_game_has_its_own_page_that_links_to_its_family(client, slug):
    response = client.get(f"/{slug}/rules/")
    assertTemplateUsed(response, f"guides/games/{slug}.html")
    assertContains(response, f"<title>How to play {escape(VARIANTS[slug].name)}")
    family = {key for key in VARIANTS if kin(key) == kin(slug)}
    assert set(re.findall(r'href="/([a-z-]+)/rules/"', response.text)) == family - {slug}
    disputed = slug in ("emperor", "deauville", "big-freecell", "pyramid")
    assert ("are our choice" in response.text) == disputed


@pytest.mark.parametrize("slug", VARIANTS)
def test_a_game_with_a_score_gives_its_formula(client, slug):
    page = client.get(f"/{slug}/rules/").text
    formula = re.search(r'<h2 id="score">.*?<h2>', page, re.DOTALL)
    assert bool(formula and "<li>" in formula[0]) == is_scored(VARIANTS[slug])


def test_a_worked_picture_marks_cards_of_a_real_position():
    html = worked(VARIANTS["pyramid"], 1, after="t24-t27", then="t23-t28", mark="t23 t28")
    assert re.findall(r'marked" data-card="(..)"', html) == ["AH", "QH"]
    assert 'data-card="3C"' not in html


@pytest.mark.parametrize("moves", ["after", "then"])
def test_a_worked_picture_refuses_an_illegal_move(moves):
    with pytest.raises(RulesError, match="not 13"):
        worked(VARIANTS["pyramid"], 1, **{moves: "t22-t23"})


def test_a_new_row_of_rules_has_a_page_at_once(client, monkeypatch):
    row = replace(VARIANTS["freecell"], slug="two-cells", name="Two Cells", cells=2)
    monkeypatch.setitem(VARIANTS, row.slug, row)
    assertContains(client.get("/two-cells/rules/"), "Each of the 2 cells")


def test_the_winnable_share_is_never_rounded_up(client, recorded):
    assertContains(client.get("/freecell/rules/"), "proves 99.99% of deals winnable. Of 32,000")
    assertContains(client.get("/rules/"), "99.99%", count=1)


def test_a_game_with_no_results_shows_no_share(client, recorded):
    assertNotContains(client.get("/klondike/rules/"), "% of deals")
