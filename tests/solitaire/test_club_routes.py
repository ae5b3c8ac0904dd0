"""Every route of a club and of its challenges, as a member, an outsider and a removed member."""

import re

import pytest
from django.db import transaction
from django.test import Client

from games.clubs import members
from games.daily.days import today
from tests.solitaire.test_routes import is_sent_to_log_in, of_kind
from tests.support.challenges import begin, follow, give_up, make_challenge, member
from tests.support.coach import play

SECRETS = ("Smiths", "Owner")


@pytest.mark.slow
def test_nothing_of_a_club_shows_to_anyone_but_its_members(workers):
    people = {name: member(name) for name in ("Owner", "Member", "Removed", "Outsider")}
    club = members.found(people["Owner"].player, "Smiths", ["four-by-ten"])
    for name in ("Member", "Removed"):
        members.join(people[name].player, club)
    challenge = make_challenge(people["Owner"].player, "", club=club)
    games = {name: begin(challenge, people[name].player) for name in list(people)[:3]}
    give_up(play(games["Member"], "t1-c1 t2-c2 t3-c3 t4-c4")), give_up(games["Removed"])
    follow(games["Owner"], challenge)
    removed = club.memberships.get(player=people["Removed"].player)
    members.remove(people["Owner"].player, club, removed.pk)
    people["Guest"] = Client()
    values = {"key": club.key, "token": challenge.token, "day": today(), "parting": 0}
    numbers = {
        "clubs": club.memberships.get(player=people["Member"].player).pk,
        "challenges": games["Owner"].entries.get().pk,
    }

    def answers(who, route):
        values["number"] = numbers[route.split("/")[1]]
        path = re.sub(r"<\w+:(\w+)>", lambda name: str(values[name[1]]), route)
        for send in (people[who].get, people[who].post):
            with transaction.atomic():
                answer = send(path)
                transaction.set_rollback(True)
            yield answer

    assert len(of_kind("member")) >= 16
    for route in of_kind("member"):
        statuses = {each.status_code for each in answers("Member", route)}
        assert statuses - {404, 405}, route
        assert max(statuses) < 500, route
        for who in ("Removed", "Outsider", "Guest"):
            for answer in answers(who, route):
                assert answer.status_code in (404, 405) or is_sent_to_log_in(answer), (who, route)
                assert not any(word in answer.text for word in SECRETS), (who, route)

    for path in ("/", "/challenges/", "/clubs/", "GAME", "GAMErivals/"):
        own = {who: path.replace("GAME", game.get_absolute_url()) for who, game in games.items()}
        shown = people["Removed"].get(own["Removed"]).text
        assert not any(word in shown for word in (*SECRETS, challenge.token)), path
        shown = people["Member"].get(own["Member"]).text
        assert any(word in shown for word in (*SECRETS, challenge.token)), path
    assert challenge.token in people["Member"].get(club.get_absolute_url()).text
