"""Text size, animation speed, the low stock and the offer of large faces, as they are stored."""

import pytest
from django.urls import reverse

from tests.support.games import make_game, sit_down

pytestmark = pytest.mark.django_db

LOOK = {"theme": "auto", "felt": "green", "back": "navy"}
CHOSEN = {"text_size": "largest", "pace": "slow"}


def stored(player):
    player.refresh_from_db()
    return player.stored_preferences


def test_the_settings_page_saves_them_for_every_page(client):
    player = sit_down(client)
    page = client.get("/settings/")
    assert 'data-text-size="normal" data-pace="normal" data-stock-low' in page.text
    client.post("/settings/", {**LOOK, **CHOSEN, "autoplay": "on", "shown": page.context["shown"]})
    assert (CHOSEN | {"stock_low": False}).items() <= stored(player).items()
    text = client.get("/help/").text
    assert 'data-text-size="largest" data-pace="slow"' in text
    assert "data-stock-low" not in text


@pytest.mark.parametrize("older", [{}, {"shown": "felt=green"}, {"only": "felt"}])
def test_a_page_from_before_them_leaves_them_alone(client, older):
    player = sit_down(client)
    player.prefer(**CHOSEN)
    client.post("/settings/", {**LOOK, "felt": "wine", **older})
    assert (CHOSEN | {"felt": "wine"}).items() <= stored(player).items()
    assert player.preferences.stock_low


def test_an_unknown_speed_is_refused(client):
    player = sit_down(client)
    answer = client.post(reverse("play:save-settings"), {**LOOK, "pace": "warp", "only": "pace"})
    assert (answer.status_code, stored(player)) == (400, {})


@pytest.mark.parametrize(("slug", "offered"), [("number-ten", True), ("four-by-ten", False)])
def test_the_low_stock_is_offered_where_there_is_a_stock(client, slug, offered):
    game = make_game(sit_down(client), slug)
    assert ('name="stock_low"' in client.get(game.get_absolute_url()).text) is offered


def test_whoever_turns_large_faces_off_is_not_offered_them(client):
    player = sit_down(client)
    url = make_game(player, "klondike").get_absolute_url()
    assert 'id="faces-offer"' in client.get(url).text
    player.prefer(large_faces=True)
    client.post(reverse("play:save-settings"), {**LOOK, "only": "large_faces"})
    assert stored(player) == {"large_faces_offered": True}
    assert 'id="faces-offer"' not in client.get(url).text
