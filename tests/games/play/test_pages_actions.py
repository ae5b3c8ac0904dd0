"""What the table's script posts, and the fragment that it gets back."""

import gzip
import re
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from games.play import limits
from games.play.views.answers import table_html
from games.rules import VARIANTS, encode
from tests.support.games import make_game, run_jobs, sit_down


@pytest.fixture
def post(client):
    def send(game, action, **fields):
        url = reverse(f"play:{action}", args=[game.pk])
        fields = {"version": game.version, **fields}
        response = client.post(url, fields, headers={"HX-Request": "true"})
        game.refresh_from_db()
        return response

    return send


def attribute(response, name):
    found = re.search(rf'data-{name}="([^"]*)"', response.text)
    return found and found[1]


def test_a_move_is_answered_with_the_board_and_the_moves_played(guest, post):
    game = make_game(guest, "freecell", board=": AS 9H\n: TS" + "\n:" * 6)
    response = post(game, "move", source="t1", card="9H")
    assert attribute(response, "version") == "1"
    assert attribute(response, "moves") == "t1-t2 t1-f4"
    assert re.search(r'data-pile="f4"[^>]*><div class="card" data-card="AS"', response.text)


@pytest.mark.parametrize("slug", [slug for slug, rules in VARIANTS.items() if not rules.is_open])
def test_the_table_does_not_depend_on_the_hidden_cards(guest, rf, slug):
    game = make_game(guest, slug)
    position, before = game.position, table_html(rf.get("/"), game)
    piles = zip(position.tableau, position.hidden, strict=True)
    tableau = tuple(position.stock[:down] + cards[down:] for cards, down in piles)
    game.board = encode(position._replace(tableau=tableau, stock=position.stock[::-1]))
    assert table_html(rf.get("/"), game) == before


def test_a_resent_request_plays_once(guest, post):
    game = make_game(guest)
    answers = [post(game, "move", source="s", version=0, key="one") for _ in range(2)]
    assert [each.status_code for each in answers] == [200, 200]
    assert [attribute(each, "count") for each in answers] == ["63", "63"]
    assert game.move_count == 1


def test_a_resent_request_is_known_after_another_window_has_played_on(guest, post):
    game = make_game(guest)
    post(game, "move", source="s", key="one-1")
    for count in range(20):
        post(game, "move", source="s", key=f"two-{count}")
    assert post(game, "move", source="s", version=0, key="one-1").status_code == 200
    assert post(game, "move", source="s", version=1, key="one-2").status_code == 409
    assert game.move_count == 21


def test_a_late_click_goes_where_the_page_showed_it_if_it_can(guest, post):
    game = make_game(guest, "freecell", board=": KS 9H\n: TS\n: KC 9D" + "\n:" * 5)
    assert attribute(post(game, "move", source="t1", shown="c2"), "moves") == "t1-c2"
    assert attribute(post(game, "move", source="t3", shown="c2"), "moves") == "t3-t2"


def test_a_stale_version_gets_the_current_board(guest, post):
    game = make_game(guest)
    post(game, "move", source="s", key="one")
    response = post(game, "move", source="s", version=0, key="two")
    assert response.status_code == 409
    assert (attribute(response, "version"), attribute(response, "count")) == ("1", "63")


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"source": "t1", "target": "t2"}, "piles build down in alternating colours"),
        ({"source": "t1", "size": 4}, "Face-down cards cannot be moved"),
        ({"source": "t1", "size": 0}, "does not have 0 cards"),
        ({"source": "t1", "card": "AS"}, "no longer there"),
        ({"source": "c1"}, "no pile c1"),
        ({"source": '"><b>'}, "“&quot;&gt;&lt;b&gt;” is not a pile"),
        ({}, "is not a pile"),
        ({"source": "t1", "card": "1X"}, "is not a card"),
        ({"source": "t1", "size": "²"}, "“size” must be a whole number"),
        ({"source": "s", "version": "-1"}, "“version” must be a whole number"),
        ({"source": "s", "key": "k" * 41}, "at most 40"),
    ],
)
def test_a_bad_move_gets_its_reason_and_changes_nothing(guest, post, fields, reason):
    game = make_game(guest)
    response = post(game, "move", **fields)
    assert response.status_code == 400
    assert reason in attribute(response, "message")
    assert (game.version, game.board) == (0, game.start)


def test_a_guest_needs_the_csrf_token(db):
    client = Client(enforce_csrf_checks=True)
    url = reverse("play:move", args=[make_game(sit_down(client)).pk])
    assert client.post(url, {"version": 0, "source": "s"}).status_code == 403


BLOCKED = "".join(f": {low}{suit} {high}{suit}\n" for low, high in ("39", "5J") for suit in "CDHS")
EMPTY = ":\n" * 5


@pytest.mark.parametrize(
    ("slug", "board", "notice"),
    [
        ("freecell", "FC: KS KH KD -\n" + BLOCKED, ""),
        ("freecell", "FC: KS KH KD KC\n" + BLOCKED, "stuck"),
        ("klondike", EMPTY + ": <2C> 9H 8S\n: <2D> 9D\nTalon: 4C", "circles"),
        ("klondike", EMPTY + ":\n: <2C> 9H\nTalon: 4C 8S", ""),
        ("klondike", EMPTY + ":\n: <2C> 9H\nTalon: 4C 8H", "stuck"),
    ],
    ids=["a free cell", "no free cell", "part of a run", "a stock card", "a useless stock"],
)
def test_case_stuck_is_shown_only_when_nothing_can_move(guest, post, slug, board, notice):
    response = post(make_game(guest, slug, board=board), "present")
    assert attribute(response, "notice") == notice
    assert ("You are stuck" in response.text) == (notice == "stuck")


def test_a_paused_game_sends_no_card_and_gives_no_hint(client, guest, post):
    game = make_game(guest)
    answers = [post(game, "pause"), post(game, "hint"), client.get(game.get_absolute_url())]
    assert not any("data-card" in each.text for each in answers)
    assert "data-card" in post(game, "resume").text


def test_case_a_move_while_paused_restarts_the_clock(guest, post):
    game = make_game(guest, started_at=timezone.now(), clock_ms=5000)
    post(game, "pause")
    response = post(game, "move", source="s")
    assert game.clock_at
    # A table that has stayed open since the first release ticks only while it has this flag.
    assert "running" in attribute(response, "flags")
    assert int(attribute(response, "clock")) >= 5000


def test_a_hint_thinks_and_then_marks_a_card_and_its_target(guest, post, workers):
    game = make_game(guest, "freecell")
    assert attribute(post(game, "hint"), "hint") == "thinking"
    run_jobs()
    response = post(game, "hint")
    target = game.hint.split()[0].split("-")[1]
    assert attribute(response, "hint") == "won"
    assert f'data-click="{target}" data-mark="source"' in response.text
    assert f'data-pile="{target}" data-mark="target"' in response.text


def test_a_hint_to_take_the_waste_back_marks_the_stock_and_leaves_the_waste_playable(guest, post):
    game = make_game(guest, "klondike", board=":\n" * 6 + ": 9H\nWaste: 4C 8S", hint="w-s")
    assert 'data-count="0" data-mark="source"' in post(game, "present").text
    assert attribute(post(game, "move", source="w"), "moves") == "w-t7"


def test_too_many_searches_get_the_limit_as_text(guest, post, monkeypatch):
    monkeypatch.setitem(vars(limits.SEARCHES), "per_player", 0)
    response = post(make_game(guest), "hint")
    assert (response.status_code, response["Content-Type"]) == (429, "text/plain")


def test_a_ranked_attempt_cannot_be_paused(guest, post):
    now = timezone.now()
    closes = now + timedelta(hours=1)
    game = make_game(guest, origin="daily", ranked=True, closes_at=closes, clock_at=now)
    assert post(game, "pause").status_code == 400
    post(game, "away")
    assert (game.paused, game.clock_at) == (False, now)


def test_the_fragment_needs_no_query(guest, rf, django_assert_num_queries):
    game = make_game(guest)
    with django_assert_num_queries(0):
        table_html(rf.get("/"), game)


@pytest.mark.parametrize("slug", VARIANTS)
def test_a_move_weighs_under_5_kb(client, guest, slug):
    url = reverse("play:move", args=[make_game(guest, slug).pk])
    source = "s" if VARIANTS[slug].stock_size else "t1"
    response = client.post(
        url, {"version": 0, "source": source}, headers={"Accept-Encoding": "gzip"}
    )
    assert b'data-version="1"' in gzip.decompress(response.content)
    assert len(response.serialize()) < 5000
