"""The settings page, and the two forms at the table."""

import re
from dataclasses import asdict, fields

from accounts.models import Player
from accounts.preferences import Preferences

LOOK = {"theme": "auto", "felt": "green", "back": "navy"}


def test_the_page_can_change_every_preference(client, db):
    defaults = asdict(Preferences())
    switches = {name: "on" for name, value in defaults.items() if value is False}
    choices = {"theme": "dark", "felt": "wine", "back": "teal", "grade": "hard"}
    choices |= {"text_size": "large", "pace": "slow", "shown": "stock_low=True"}
    response = client.post(
        "/settings/", {**switches, **choices, "send_home_klondike": "safe"}, follow=True
    )
    assert "Your settings are saved." in response.text
    assert 'data-theme="dark" data-felt="wine"' in response.text
    settings = {f.name for f in fields(Preferences)} - {"large_faces_offered"}
    assert set(Player.objects.get().stored_preferences) == settings


def test_looking_at_the_page_makes_no_player(client, db):
    assert client.get("/settings/").status_code == 200
    assert not Player.objects.exists()


def test_the_tables_form_leaves_the_other_games_and_the_dealing_alone(client, guest):
    guest.prefer(send_home={"klondike": "every", "freecell": "off"}, winnable=False, grade="easy")
    client.post("/settings/table/", {**LOOK, "send_home_freecell": "safe"})
    guest.refresh_from_db()
    assert guest.preferences.send_home == {"klondike": "every"}
    assert (guest.preferences.winnable, guest.preferences.grade) == (False, "easy")


def test_an_unknown_choice_is_named_and_nothing_is_saved(client, guest):
    for url in ("/settings/", "/settings/table/"):
        response = client.post(url, {**LOOK, "felt": "plaid", "sounds": "on"})
        assert response.status_code == 400
        assert "plaid is not one of the available choices" in response.text
    guest.refresh_from_db()
    assert guest.stored_preferences == {}


def test_an_older_table_saves_only_the_setting_that_was_changed(client, guest):
    guest.prefer(theme="dark", send_home={"freecell": "off"}, grade="hard")
    older = {**LOOK, "autoplay": "on", "send_home_freecell": "safe"}
    client.post("/settings/table/", {**older, "sounds": "on", "only": "sounds"})
    client.post("/settings/dealing/", {"grade": "", "only": "winnable"})
    guest.refresh_from_db()
    assert guest.stored_preferences == {
        "theme": "dark",
        "send_home": {"freecell": "off"},
        "grade": "hard",
        "sounds": True,
        "winnable": False,
    }


def test_an_older_settings_page_saves_only_what_was_changed_on_it(client, guest):
    shown = re.findall(r'name="shown" value="([^"]*)"', client.get("/settings/").text)
    guest.prefer(theme="dark", autoplay=False, send_home={"freecell": "off"})
    on = dict.fromkeys(["autoplay", "auto_complete", "stock_low"], "on")
    form = {**LOOK, **on, "send_home_freecell": "safe", "felt": "wine", "shown": shown}
    client.post("/settings/", form)
    guest.refresh_from_db()
    assert guest.stored_preferences == {
        "theme": "dark",
        "autoplay": False,
        "send_home": {"freecell": "off"},
        "felt": "wine",
        "winnable": False,
    }
