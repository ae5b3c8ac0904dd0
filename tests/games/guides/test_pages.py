import json
import re
from dataclasses import replace

import pytest
from django.contrib.sessions.models import Session
from django.utils.html import escape
from pytest_django.asserts import assertContains, assertNotContains, assertTemplateUsed

from games.guides import results
from games.rules import VARIANTS

pytestmark = pytest.mark.django_db


@pytest.fixture
def recorded(tmp_path, monkeypatch):
    row = {"deals": 32000, "positions": 1000000, "won": 31999, "lost": 1, "unknown": 0}
    path = tmp_path / "results.json"
    path.write_text(json.dumps({"freecell": row}))
    monkeypatch.setattr(results, "RESULTS", path)


def test_home_offers_every_game_in_order(client):
    page = client.get("/").text
    assert re.findall(r'href="/([a-z-]+)/rules/"', page) == list(VARIANTS)


def test_home_sets_the_csrf_cookie_and_starts_no_session(client):
    assert set(client.get("/").cookies) == {"csrftoken"}
    assert not Session.objects.exists()


@pytest.mark.parametrize("slug", VARIANTS)
def test_each_game_has_its_own_page_that_links_to_its_family(client, slug):
    response = client.get(f"/{slug}/rules/")
    assertTemplateUsed(response, f"guides/games/{slug}.html")
    assertContains(response, f"<title>How to play {escape(VARIANTS[slug].name)}")
    family = {
        key for key, each in VARIANTS.items() if bool(each.cells) == bool(VARIANTS[slug].cells)
    }
    assert set(re.findall(r'href="/([a-z-]+)/rules/"', response.text)) == family - {slug}
    disputed = slug in ("emperor", "deauville", "big-freecell")
    assert ("are our choice" in response.text) == disputed


def test_a_new_row_of_rules_has_a_page_at_once(client, monkeypatch):
    row = replace(VARIANTS["freecell"], slug="two-cells", name="Two Cells", cells=2)
    monkeypatch.setitem(VARIANTS, row.slug, row)
    assertContains(client.get("/two-cells/rules/"), "Each of the 2 cells")


def test_the_winnable_share_is_never_rounded_up(client, recorded):
    assertContains(client.get("/freecell/rules/"), "proves 99.99% of deals winnable. Of 32,000")
    assertContains(client.get("/rules/"), "99.99%", count=1)


def test_a_game_with_no_results_shows_no_share(client, recorded):
    assertNotContains(client.get("/klondike/rules/"), "% of deals")
