import json
from datetime import UTC, datetime, timedelta

import pytest
from django.test import Client
from django.urls import reverse

from accounts.deleting import delete_account
from accounts.export import export_json
from games.clubs import members, weeks
from games.clubs.models import MOST_CLUBS, Club
from games.daily.days import today
from games.errors import RefusedError
from tests.support.challenges import begin, make_challenge, member
from tests.support.daily import make_board, record_result
from tests.support.games import make_user


@pytest.fixture
def people(db, time):
    """Ann owns the club, and Bob and Cat are in it. It is a Monday."""
    time.now = datetime(2020, 6, 15, 12, tzinfo=UTC)
    found = {name: member(name) for name in ("Ann", "Bob", "Cat", "Out")}
    form = {"name": " The  <b>Smiths</b> ", "games": ["four-by-ten", "number-ten"]}
    assert len({found["Ann"].post("/clubs/", form).url for _ in range(2)}) == 1
    for name in ("Bob", "Cat", "Bob"):
        found[name].post(invitation())
    return found


def club():
    return Club.objects.get()


def invitation():
    return reverse("clubs:invitation", args=[club().invitation])


def of(name, *people):
    numbers = [club().memberships.get(player=each.player).pk for each in people]
    return reverse(f"clubs:{name}", args=[club().key, *numbers])


def table(monday):
    current = club()
    weeks.keep_past_weeks(current)
    return [(str(each.player), each.rank, each.points) for each in weeks.table(current, monday)]


def test_its_name_stays_text_and_its_leaderboards_hold_only_members(people):
    board = make_board()
    for name, seconds in [("Out", 50), ("Bob", 90), ("Ann", 70)]:
        record_result(people[name].player, board, seconds)
    page = people["Cat"].get(of("club"))
    assert "The &lt;b&gt;Smiths&lt;/b&gt;" in page.text
    [(_, leaderboard)] = page.context["boards"]
    assert [(each.name, each.rank) for each in leaderboard.top] == [("Ann", 1), ("Bob", 2)]


def test_the_week_counts_its_games_and_is_kept_as_it_stood(people, time):
    ann, bob, cat = (people[name].player for name in ("Ann", "Bob", "Cat"))
    monday, first, second = today(), make_board(), make_board("number-ten", days_ahead=6)
    record_result(ann, first, 60), record_result(bob, first, 70), record_result(cat, first, 80)
    record_result(bob, second, 90), record_result(cat, second, 10, assisted=True)
    record_result(cat, make_board("freecell"), 10)
    record_result(cat, make_board(days_ahead=7), 10)
    stood = [("Bob", 1, 9), ("Ann", 2, 5), ("Cat", 3, 4)]
    assert table(monday) == stood
    time.passes(days=8)
    people["Ann"].post(of("remove", people["Cat"]))
    people["Ann"].post(of("members"), {"name": "Others", "games": ["freecell"]})
    assert table(monday) == stood
    assert f"{of('club')}{monday}/" in people["Ann"].get(of("club")).text
    data = json.loads("".join(export_json(bob.user, bob)))
    assert (data["clubs"][0]["name"], data["club_weeks"][0]["points"]) == ("Others", 9)
    delete_account(bob.user)
    assert table(monday) == stood[1:]
    assert table(monday + timedelta(days=7)) == []


def test_a_deletion_keeps_a_week_that_nobody_had_looked_at(people, time):
    monday, board = today(), make_board()
    record_result(people["Ann"].player, board, 60), record_result(people["Bob"].player, board, 70)
    time.passes(days=8)
    delete_account(people["Ann"].player.user)
    assert table(monday) == [("Bob", 2, 4)]
    assert str(club().memberships.get(is_owner=True).player) == "Bob"


def test_a_removed_member_cannot_come_back_by_the_old_link(people):
    old = invitation()
    assert people["Bob"].post(of("remove", people["Cat"])).status_code == 403
    people["Ann"].post(of("remove", people["Cat"]))
    assert "no longer works" in people["Cat"].post(old).text
    old = invitation()
    assert people["Bob"].post(of("renew")).status_code == 403
    people["Ann"].post(of("renew"))
    assert people["Out"].post(old).status_code == 404
    assert "/login/" in Client().post(invitation()).url
    assert club().memberships.count() == 2


def test_the_owner_hands_over_before_leaving_and_the_last_one_closes_it(people):
    assert "Hand the club over" in people["Ann"].post(of("leave")).text
    for _ in range(2):
        assert people["Ann"].post(of("hand-over", people["Bob"])).status_code == 302
    assert people["Ann"].post(of("dissolve")).status_code == 403
    for name in ("Ann", "Cat", "Bob"):
        assert people[name].get(of("leave")).status_code == 200
        answer = people[name].post(of("leave"))
    assert "leaving now closes the club" in answer.text
    people["Bob"].post(of("leave"), {"closes": ""})
    assert not Club.objects.exists()


def test_a_removed_member_stays_out_of_its_challenges_once_the_club_has_closed(people):
    ann, bob = people["Ann"].player, people["Bob"].player
    challenge = make_challenge(ann, "", club=club())
    begin(challenge, ann)
    game = begin(challenge, bob)
    people["Ann"].post(of("remove", people["Bob"]))
    members.dissolve(ann, club())
    assert people["Bob"].get(challenge.get_absolute_url()).status_code == 404
    assert people["Bob"].get(f"{game.get_absolute_url()}rivals/").json()["rivals"] == []


def test_its_limits_are_stated(people, monkeypatch):
    for number in range(MOST_CLUBS - 1):
        members.found(people["Ann"].player, f"Club {number}", ["freecell"])
    refused = people["Ann"].post("/clubs/", {"name": "One more", "games": ["freecell"]})
    assert "10 clubs at most" in refused.text
    monkeypatch.setattr(members, "MOST_MEMBERS", 3)
    with pytest.raises(RefusedError, match="full: 3 members"):
        members.join(people["Out"].player, Club.objects.earliest("pk"))
    assert "cannot be seen" in people["Out"].post("/clubs/", {"name": "a\u202eb"}).text


def test_staff_hide_its_name(people, client):
    client.force_login(make_user("Staff", is_staff=True, is_superuser=True))
    chosen = {"action": "hide_names", "_selected_action": [club().pk]}
    client.post(reverse("admin:clubs_club_changelist"), chosen)
    for path in ("/clubs/", of("club"), of("members"), invitation()):
        assert "Smiths" not in people["Bob"].get(path, follow=True).text
