"""Every route, as the owner of a game, another account, a guest and staff.

A new route fails here until it is sorted into one of the kinds below.
"""

import re
from fnmatch import fnmatchcase

import pytest
from django.contrib.admindocs.views import extract_views_from_urlpatterns, simplify_regex
from django.db import transaction
from django.test import Client

from accounts.tokens import issue_token
from games.coach import reviews
from games.play import changes
from games.play.models import Game
from games.puzzles import attempts
from solitaire.urls import urlpatterns
from tests.support.challenges import begin, make_challenge
from tests.support.daily import make_board
from tests.support.games import fill_pool, make_game, make_user, run_jobs, sit_down
from tests.support.play import click
from tests.support.puzzles import make_puzzle

KINDS = {
    "owner": ["*<uuid:game_id>*", "/accounts/tokens/<int:token_id>/revoke/"],
    # test_club_routes.py walks these.
    "member": ["/clubs/<slug:key>/*", "/challenges/<slug:token>/*"],
    "staff": ["/admin/*"],
    "account": [
        *("/accounts/", "/accounts/tokens/", "/accounts/export/", "/accounts/delete/"),
        *("/accounts/email/", "/accounts/password/change/", "/accounts/password/set/"),
        *("/accounts/reauthenticate/*", "/accounts/3rdparty/", "*/daily/*/start/"),
        *("/accounts/tokens/old/", "/profile/"),
    ],
    "anyone": [
        *("/", "/help/", "/rules/", "/contact/", "/stats/*", "/history/", "/settings/*", "/daily/"),
        *("/??/", "/??/help/", "/??/rules/", "/??/<game:rules>/rules/"),
        *("/sitemap.xml", "/robots.txt", "/favicon.ico", "/*manifest*", "/service-worker.js"),
        *(
            "/<game:rules>/",
            "/<game:rules>/deal/*",
            "/<game:rules>/rules/",
            "/<game:rules>/daily/*",
        ),
        *("/solver/*", "/replays/*", "/puzzles/*", "/api/v1/puzzles/*"),
        *("/challenges/", "/clubs/", "/clubs/join/*", "/players/*"),
        *("/accounts/unsent/", "/accounts/invitation/*", "/accounts/welcome/*"),
        "/accounts/mail/*",
        *("/accounts/login/*", "/accounts/logout/", "/accounts/signup/", "/accounts/inactive/"),
        *("/accounts/confirm-email/*", "/accounts/password/reset/*"),
        *("/accounts/3rdparty/login/*", "/accounts/3rdparty/signup/", "/accounts/social/*"),
        *("/api/schema/", "/api/docs/", "/api/v1/", "/api/v1/variants/", "/api/v1/games/"),
        *("/api/v1/daily/*", "/api/v1/statistics/", "/api/v1/analysis/"),
    ],
}
ROUTES = sorted({simplify_regex(found[1]) for found in extract_views_from_urlpatterns(urlpatterns)})


def kind_of(route):
    kinds = (kind for kind, shapes in KINDS.items() if any(fnmatchcase(route, s) for s in shapes))
    return next(kinds, None)


def test_every_route_is_sorted():
    assert len(ROUTES) > 100
    assert [route for route in ROUTES if kind_of(route) is None] == []


@pytest.fixture
def visit(workers):
    """Gets and posts a route as someone, undoing what that changed, and returns the answers."""
    users = {
        "owner": make_user("Owner"),
        "stranger": make_user("Stranger"),
        "staff": make_user("Staff", is_staff=True, is_superuser=True),
    }
    clients = {who: Client() for who in (*users, "guest")}
    for who, user in users.items():
        clients[who].force_login(user)
    sit_down(clients["guest"])
    number = fill_pool()[0].number
    game, reviewed = (make_game(users["owner"].player, number=number) for _ in range(2))
    click(game, "s")
    changes.abandon(reviewed)
    while isinstance(reviews.ask(reviewed), reviews.Pending):
        run_jobs()
    puzzle = attempts.start_puzzle(users["owner"].player, make_puzzle()).game
    changes.abandon(puzzle)
    raced = begin(make_challenge(users["owner"].player, ""), users["owner"].player)
    make_board("number-ten")
    issue_token(users["owner"], "bot")
    values = {
        "game_id": "GAME",
        "token_id": users["owner"].tokens.get().pk,
        "rules": "number-ten",
        "day": make_board("number-ten", days_ahead=-2).day,
        "app_label": "deals",
        "subject": "played",
        "number": 1,
    }

    def send(who, method, path):
        client = Client()
        client.cookies["sessionid"] = clients[who].cookies["sessionid"].value
        options = {"content_type": "application/json"} if path.startswith("/api/") else {}
        with transaction.atomic():
            if method == "post":
                answer = client.post(path, {"version": 1}, **options)
            else:
                answer = client.get(path)
            if who != "owner":
                assert Game.objects.filter(pk=game.pk, version=1, helped=False).exists(), path
            transaction.set_rollback(True)
        assert answer.status_code < 500, f"{who}: {method} {path}"
        return answer

    def answers(who, route):
        path = re.sub(r"<(?:\w+:)?(\w+)>", lambda name: str(values.get(name[1], 0)), route)
        paths = {path.replace("GAME", str(each.pk)) for each in (game, reviewed, puzzle, raced)}
        return [send(who, method, path) for path in paths for method in ("get", "post")]

    return answers


def is_sent_to_log_in(answer):
    return answer.status_code == 401 or "/login/" in answer.get("Location", "")


def of_kind(kind):
    return [route for route in ROUTES if kind_of(route) == kind]


@pytest.mark.slow
def test_what_is_the_owners_is_not_found_by_anyone_else(visit):
    for route in of_kind("owner"):
        assert any(each.status_code not in (404, 405) for each in visit("owner", route)), route
        for who in ("stranger", "guest", "staff"):
            for answer in visit(who, route):
                assert answer.status_code in (404, 405) or is_sent_to_log_in(answer), (who, route)


@pytest.mark.slow
def test_the_admin_panel_is_for_staff(visit):
    for route in of_kind("staff"):
        if route not in ("/admin/login/", "/admin/logout/"):
            assert not any(map(is_sent_to_log_in, visit("staff", route))), route
        for who in ("owner", "stranger", "guest"):
            for answer in visit(who, route):
                assert answer.status_code in (302, 403), (who, route)
                assert not answer.content or answer.status_code == 403, (who, route)


@pytest.mark.slow
def test_a_guest_is_asked_to_log_in_for_what_needs_an_account(visit):
    for route in of_kind("account"):
        for answer in visit("guest", route):
            assert answer.status_code == 405 or is_sent_to_log_in(answer), route
        for who in ("owner", "stranger", "staff"):
            assert not any(map(is_sent_to_log_in, visit(who, route))), (who, route)


@pytest.mark.slow
def test_the_rest_answers_everyone_and_never_names_the_owners_email(visit):
    for route in of_kind("anyone"):
        visit("owner", route)
        for who in ("stranger", "guest", "staff"):
            for answer in visit(who, route):
                assert answer.status_code != 403, (who, route)
                assert b"owner@example.org" not in answer.content, (who, route)
