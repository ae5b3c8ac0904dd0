import json
import re
from dataclasses import replace

import pytest
from django.contrib.sessions.models import Session
from django.utils.html import escape
from pytest_django.asserts import assertContains, assertNotContains, assertTemplateUsed

from games.guides import results
from games.guides.examples import work_out
from games.guides.templatetags.guides import worked
from games.play.models import Game
from games.rules import VARIANTS, RulesError
from games.rules.scores import is_scored
from tests.support.coach import play
from tests.support.games import make_game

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
    assertContains(client.get("/freecell/rules/"), "proves 99.99% of deals winnable.")
    assertContains(client.get("/freecell/rules/"), "Of 32,000 deals")
    assertContains(client.get("/rules/"), "99.99%", count=1)


def test_a_game_with_no_results_shows_no_share(client, recorded):
    assertNotContains(client.get("/klondike/rules/"), "% of deals")


def test_an_example_marks_the_cards_that_move_and_not_one_that_turns_up():
    example = work_out(VARIANTS["number-ten"], "<AH> 5D | 6C", "t1-t2")
    assert set(map(str, example.moved)) == {"5D"}
    [before], [after] = example.scenes
    assert (before[0].cards[0], str(after[0].cards[0])) == (None, "AH")
    with pytest.raises(RulesError):
        work_out(VARIANTS["number-ten"], "5D | 6H", "t1-t2")


def test_home_pictures_the_latest_game_as_its_player_sees_it(client, guest):
    def pictured():
        return re.findall(r'data-card="(..)"', client.get("/").text.partition("home-page")[0])

    play(make_game(guest, "freecell"), "t1-c1")
    piles = "Talon: 7D 2C\n: <5C> 9H" + "\n:" * 9
    game = play(make_game(guest, board=piles), "s-w")
    assert pictured() == ["7D", "9H"]
    Game.objects.filter(pk=game.pk).update(paused=True)
    assert pictured() == []


@pytest.mark.parametrize(
    ("origin", "place"), [("number", "Games"), ("practice", "Games"), ("challenge", "Friends")]
)
def test_the_header_marks_the_place_that_a_game_belongs_to(client, guest, origin, place):
    page = client.get(make_game(guest, origin=origin).get_absolute_url()).text
    assert re.findall(r'aria-current="true"><svg.*?</svg>(\w+)', page) == [place]
