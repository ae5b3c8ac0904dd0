"""The order and grouping of every list of games."""

import re

import pytest

from games.groups import groups_for, note_recent
from games.rules import VARIANTS
from tests.support.games import make_user
from tests.support.site import PASSWORD

FIRST = ["Number Ten", "Four by Ten"]


def names(player):
    return [group.name for group in groups_for(player)]


def menu(page):
    return re.search(r'<ul class="game-list">.*?</ul>', page, re.DOTALL)[0]


def test_the_best_known_games_follow_the_featured_ones():
    assert names(None)[:7] == [*FIRST, "Klondike", "Spider", "FreeCell", "Pyramid", "TriPeaks"]
    choices = {group.name: [label for _, label in group.choices] for group in groups_for(None)}
    assert {name: labels for name, labels in choices.items() if labels} == {
        "Klondike": ["Turn 1", "Turn 3"],
        "Spider": ["1 suit", "2 suits", "4 suits"],
    }


@pytest.mark.parametrize(
    ("path", "link"),
    [("/", "/{}/"), ("/", "/{}/daily/"), ("/daily/", "/{}/daily/"), ("/history/", "?game={}")],
)
def test_a_list_leads_to_every_game(client, db, path, link):
    page = client.get(path).text
    for slug in VARIANTS:
        assert f'href="{link.format(slug)}"' in page.partition("<main")[2]
        assert f'href="/{slug}/"' in menu(page)


def test_three_recent_games_come_next_and_a_name_leads_to_the_choice_last_played(client, guest):
    stranger = menu(client.get("/help/").text)
    for slug in ("deauville", "emperor", "spider-one-suit", "eight-off", "spider-four-suits"):
        client.get(f"/{slug}/deal/1/")
    pages = [client.get(path).text for path in ("/four-by-ten/deal/1/", "/", "/daily/")]
    order = ".*".join([*FIRST, "Spider", "Eight Off", "Emperor", "Klondike", "Deauville"])
    for listed in (menu(pages[0]), *(page.partition("<main")[2] for page in pages[1:])):
        assert re.search(order, listed, re.DOTALL)
    assert '<h3><a href="/spider-four-suits/">Spider<' in pages[1]
    client.cookies.clear()
    assert menu(client.get("/help/").text) == stranger != menu(pages[0])


def test_only_a_change_of_game_is_written(guest, django_assert_num_queries):
    with django_assert_num_queries(1):
        for slug in ("pyramid", "number-ten", "pyramid"):
            note_recent(guest, VARIANTS[slug])


def test_a_game_that_is_gone_is_passed_over(guest):
    guest.recent_games = "bakers-game emperor"
    assert names(guest)[:4] == [*FIRST, "Emperor", "Klondike"]


def test_a_guests_recent_games_come_along_on_logging_in(client, guest):
    user = make_user()
    note_recent(user.player, VARIANTS["deauville"])
    note_recent(guest, VARIANTS["emperor"])
    client.post("/accounts/login/", {"login": user.email, "password": PASSWORD})
    user.player.refresh_from_db()
    assert names(user.player)[2:4] == ["Emperor", "Deauville"]
