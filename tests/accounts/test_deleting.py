"""An account is deleted at every point of a request, and requests come at every point of that."""

import itertools
from concurrent.futures import ThreadPoolExecutor, wait
from types import SimpleNamespace

import pytest
from django.db import connection
from django.test import Client

from accounts.models import Player, User
from accounts.tokens import issue_token
from games.play.models import Game
from tests.support.accounts import log_in
from tests.support.daily import make_board
from tests.support.games import fill_pool, make_game, make_user
from tests.support.site import PASSWORD

pytestmark = pytest.mark.django_db(transaction=True)

#: How long the other side may run before it is taken to be waiting for a lock. Any value passes.
HEAD_START = 0.1
JSON = {"content_type": "application/json"}
NO_ADDRESSES = {"emailaddress_set-TOTAL_FORMS": 0, "emailaddress_set-INITIAL_FORMS": 0}
REQUESTS = {
    "move": lambda it: it.post(f"{it.game}move/", {"version": 0, "source": "s"}),
    "new deal": lambda it: it.post(f"{it.game}new-deal/"),
    "hint": lambda it: it.post(f"{it.game}hint/", {"version": 0}),
    "searched hint": lambda it: it.post(f"{it.unsolved}hint/", {"version": 0}),
    "settings": lambda it: it.post("/settings/dealing/", {"grade": "easy"}),
    "daily": lambda it: it.post(f"{it.board}start/"),
    "message": lambda it: it.post("/contact/", {"text": "Odd", "attach": "on"}),
    "token": lambda it: it.post("/accounts/tokens/", {"name": "bot", "form_key": "key"}),
    "login": lambda it: log_in(device(), it.user.email),
    "renaming by staff": lambda it: it.staff.post(
        f"/admin/accounts/user/{it.user.pk}/change/",
        {"public_name": f"{it.user} x", "is_active": "on", **NO_ADDRESSES},
    ),
    "API move": lambda it: it.call(f"/api/v1{it.game}moves/", {"version": 0, "move": "s-w"}),
    "API deal": lambda it: it.call("/api/v1/games/", {"game": "number-ten", "winnable": True}),
}
_names = map("".join, itertools.product("abcdefgh", repeat=4))


def device(user=None):
    client = Client(raise_request_exception=False)
    if user:
        client.force_login(user)
    return client


@pytest.fixture
def new_account(workers, settings):
    settings.RATE_LIMITS = settings.ACCOUNT_RATE_LIMITS = False
    number, board = fill_pool()[0].number, make_board()
    root = make_user("Root", is_staff=True, is_superuser=True)
    staff, colleague = device(root), device(root)

    def make():
        user = make_user(next(_names))
        headers = {"Authorization": f"Bearer {issue_token(user, 'bot')}"}
        cookies, laptop = device(user).cookies.output(header="", attrs=[""]), device(user)

        def post(path, data=None):
            return device().post(path, data, headers={"Cookie": cookies.strip()})

        return SimpleNamespace(
            user=user,
            game=make_game(user.player, number=number).get_absolute_url(),
            unsolved=make_game(user.player, number=10**6 + user.pk).get_absolute_url(),
            board=board.get_absolute_url(),
            post=post,
            staff=colleague,
            call=lambda path, data: device().post(path, data, headers=headers, **JSON),
            deletions={
                "player": lambda: laptop.post("/accounts/delete/", {"password": PASSWORD}),
                "staff": lambda: staff.post(
                    f"/admin/accounts/user/{user.pk}/delete/", {"post": "yes"}
                ),
            },
        )

    return make


def interrupted(main, others, step):
    """Run `main`, and start the others just before its statement of this number.

    Returns all their answers, or None if `main` has fewer statements.
    """
    statements, started = itertools.count(), []

    def on_own_connection(other):
        try:
            return other()
        finally:
            connection.close()

    def before(execute, *statement):
        if next(statements) == step:
            started.extend(pool.submit(on_own_connection, other) for other in others)
            wait(started, HEAD_START if connection.in_atomic_block else None)
        return execute(*statement)

    with ThreadPoolExecutor(len(others)) as pool:
        with connection.execute_wrapper(before):
            answer = main()
        return [answer, *(each.result() for each in started)] if started else None


def check(account, answers, step):
    failures = [(each.request["PATH_INFO"], each.exc_info) for each in answers]
    assert all(each.status_code < 500 for each in answers), (step, failures)
    assert not User.objects.filter(pk=account.user.pk).exists(), step
    assert not Player.objects.filter(pk=account.user.player.pk).exists(), step


@pytest.mark.parametrize("name", REQUESTS)
@pytest.mark.slow
def test_a_request_survives_a_deletion_at_any_point(new_account, name):
    assert REQUESTS[name](new_account()).status_code < 400
    for step in itertools.count():
        account = new_account()
        request = lambda: REQUESTS[name](account)  # noqa: B023, E731
        if not (answers := interrupted(request, [account.deletions["player"]], step)):
            break
        check(account, answers, step)
    assert step > 2


@pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite's transactions never overlap.")
@pytest.mark.parametrize("who", ["player", "staff"])
def test_a_deletion_survives_requests_at_any_point(new_account, who):
    # Every third statement, since each round opens a connection for each kind of request.
    for step in itertools.count(0, 3):
        account = new_account()
        requests = [lambda each=each, it=account: each(it) for each in REQUESTS.values()]
        if not (answers := interrupted(account.deletions[who], requests, step)):
            break
        check(account, answers, step)
    assert step > 20


@pytest.mark.slow
def test_a_guests_new_deal_survives_their_login_on_another_tab(new_account):
    email = new_account().user.email
    for step in itertools.count():
        tab, other = device(), device()
        tab.get("/number-ten/deal/1/")
        other.cookies["sessionid"] = tab.cookies["sessionid"].value
        path = f"{Game.objects.latest('created_at').get_absolute_url()}new-deal/"
        answers = interrupted(
            lambda: tab.post(path),  # noqa: B023
            [lambda: log_in(other, email)],  # noqa: B023
            step,
        )
        if not answers:
            break
        assert [each.exc_info for each in answers] == [None, None], step
    assert step > 2
