"""A race's lobby, its start and its rematch."""

import pytest
from django.test import Client

from games.challenges.models import MOST_RACERS, Challenge, Entry
from games.play.clock import elapsed_ms
from games.play.models import Game
from tests.support.challenges import at, give_up, make_challenge


@pytest.fixture
def race(time, guest, workers):
    return make_challenge(guest, is_race=True)


def joined(race, name):
    client = Client()
    client.answer = client.post(at("play", race), {"name": name, "join": ""}, follow=True)
    return client


def test_nobody_gets_a_card_before_the_countdown_ends_and_a_late_one_loses_no_time(
    client, race, time
):
    tom = joined(race, "Tom")
    assert "maker is here" in tom.post(at("start", race), follow=True).text
    client.post(at("start", race))
    time.passes(seconds=3)
    client.post(at("start", race))
    assert tom.get(at("changes", race)).json()["starts_in"] == 3
    assert "not started yet" in tom.post(at("play", race), follow=True).text
    assert not Game.objects.exists()
    time.passes(seconds=3)
    client.post(at("play", race))
    time.passes(minutes=2)
    tom.post(at("play", race))
    assert [elapsed_ms(game) for game in Game.objects.order_by("created_at")] == [120_000, 0]


def test_while_the_maker_is_away_another_may_start_it_but_not_take_their_seat(client, race, time):
    tom, maker = joined(race, "Tom"), race.entries.get(name="Maker")
    joined(race, "Una")
    una = race.entries.get(name="Una")
    assert "cannot be taken out" in tom.post(at("free-seat", race, una.pk), follow=True).text
    time.passes(seconds=121)
    assert "Start the race" in tom.get(at("changes", race)).json()["html"]["next_step"]
    client.get(at("changes", race))
    assert "Waiting for" in tom.get(at("changes", race)).json()["html"]["next_step"]
    time.passes(seconds=121)
    for entry in (maker, una):
        tom.post(at("free-seat", race, entry.pk))
    tom.post(at("start", race))
    assert Challenge.objects.get().starts_at
    assert {each.name for each in race.entries.all()} == {"Maker", "Tom"}


def test_the_lobby_holds_eight_and_the_ninth_plays_once_it_has_begun(client, race, time):
    for name in ["Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]:
        joined(race, name)
    ninth = joined(race, "Ivy")
    assert "The lobby is full: 8 players" in ninth.answer.text
    assert Entry.objects.count() == MOST_RACERS
    client.post(at("start", race))
    time.passes(seconds=10)
    assert ninth.post(at("play", race), {"name": "Ivy"}).url.startswith("/games/")


def test_an_unchanged_page_is_not_sent_again(client, race):
    digest = client.get(at("changes", race)).json()["digest"]
    assert client.get(at("changes", race), {"digest": digest}).json()["html"] == {}
    joined(race, "Tom")
    assert "Tom" in client.get(at("changes", race), {"digest": digest}).json()["html"]["players"]


def test_everyone_who_taps_rematch_lands_in_one_lobby(client, race, time):
    tom = joined(race, "Tom")
    client.post(at("start", race))
    time.passes(seconds=6)
    tom.post(at("play", race))
    give_up(Game.objects.get())
    assert len({each.post(at("rematch", race)).url for each in (tom, client, tom)}) == 1
    assert Client().post(at("rematch", race)).url == race.get_absolute_url()
    again = Challenge.objects.get(rematch_of=race)
    assert again.is_gathering
    assert [each.name for each in again.entries.order_by("pk")] == ["Tom", "Maker"]
