import pytest
from django.contrib.auth.models import Permission

from accounts.models import User
from games.daily.models import Attempt, Board
from games.deals.models import Deal, Pool
from games.jobs.models import Job
from games.play.models import Status
from tests.support.daily import make_board, press_start, win
from tests.support.games import fill_pool, make_game, make_user

POOLS = "/admin/deals/pool/"


@pytest.fixture
def boss(client, db):
    user = make_user("Boss", is_staff=True, is_superuser=True)
    client.force_login(user)
    return user


def act(client, path, action, *rows):
    form = {"action": action, "index": 0, "_selected_action": [row.pk for row in rows]}
    return client.post(path, form, follow=True).text


def test_the_overview(client, boss, workers, time):
    fill_pool(size=3)
    Pool.objects.update(target=8)
    make_board("number-ten")
    job = {"kind": "top_up", "queue": "pools", "priority": 9, "payload": {"game": "number-ten"}}
    Job.objects.create(**job, key="a", state="running", progress=0.25)
    failed = Job.objects.create(**job, key="b", state="failed", finished_at=time.now, error="Boom")

    page = client.get(POOLS).text
    for fact in ("3 / 8", 'value="0.25"', "1 day", "none alive", f"/jobs/job/{failed.pk}/"):
        assert fact in page
    assert "Boom" in client.get(f"/admin/jobs/job/{failed.pk}/change/").text


@pytest.mark.parametrize(
    ("action", "kind"), [("top_up", "top_up"), ("replace", "top_up"), ("verify", "verify")]
)
def test_each_pool_action_sets_workers_going(client, boss, action, kind):
    fill_pool()
    Pool.objects.update(target=6 if action == "top_up" else 5)
    act(client, POOLS, action, Pool.objects.get())
    assert {job.kind for job in Job.objects.all()} == {kind}


@pytest.mark.parametrize(("target", "stored"), [(9, 9), (0, 5), (5001, 5)])
def test_changing_the_target(client, boss, target, stored, django_capture_on_commit_callbacks):
    fill_pool()
    form = {"form-TOTAL_FORMS": 1, "form-INITIAL_FORMS": 1, "form-0-id": Pool.objects.get().pk}
    with django_capture_on_commit_callbacks(execute=True):
        client.post(POOLS, form | {"form-0-target": target, "_save": "Save"})
    assert Pool.objects.get().target == stored
    assert Job.objects.exists() == (stored == 9)


def test_a_deals_page(client, boss, time):
    fill_pool()
    Deal.objects.update(positions=1312, seconds=0.004)
    deal = Deal.objects.first()
    for status in (Status.WON, Status.ABANDONED, Status.ABANDONED, Status.PLAYING):
        make_game(boss.player, number=deal.number, status=status, started_at=time.now)
    make_game(boss.player, number=deal.number)

    page = client.get(f"/admin/deals/deal/{deal.pk}/change/").text
    assert page.count("data-card=") == 104
    for fact in (deal.line, "1,312 positions, 4 ms", "25%: 1 won of 4 begun"):
        assert fact in page


def test_staff_who_may_only_look_cannot_act(client, db):
    deal = fill_pool()[0]
    viewer = make_user("Viewer", is_staff=True)
    viewer.user_permissions.set(Permission.objects.filter(codename="view_deal"))
    client.force_login(viewer)
    act(client, "/admin/deals/deal/", "retire", deal)
    assert not Deal.objects.exclude(retired_at=None).exists()


def test_a_deal_cannot_be_deleted_since_it_could_then_come_back(client, boss):
    deal = fill_pool()[0]
    assert client.post(f"/admin/deals/deal/{deal.pk}/delete/", {"post": "yes"}).status_code == 403


def test_future_boards_are_previewed_and_redealt(client, boss):
    today, tomorrow = make_board(), make_board(days_ahead=1)
    assert client.get(f"/admin/daily/board/{tomorrow.pk}/change/").text.count("data-card=") == 52
    assert "is published, so it stays" in act(
        client, "/admin/daily/board/", "redeal", today, tomorrow
    )
    assert Board.objects.get() == today


def test_hiding_a_result_and_a_name(client, boss):
    win(press_start(client, make_board()))
    act(client, "/admin/daily/attempt/", "hide", Attempt.objects.get())
    act(client, "/admin/daily/attempt/", "hide_names", Attempt.objects.get())
    assert Attempt.objects.get().hidden
    assert User.objects.get().name_hidden


def test_a_user_with_results_can_be_deleted(client, boss):
    client.force_login(player := make_user())
    win(press_start(client, make_board()))
    client.force_login(boss)
    client.post(f"/admin/accounts/user/{player.pk}/delete/", {"post": "yes"})
    assert User.objects.get() == boss


def test_an_older_page_saves_only_the_target_that_was_edited(client, boss):
    fill_pool()
    fill_pool("klondike")
    assert 'name="initial-form-0-target" value="5"' in client.get(POOLS).text
    first, second = Pool.objects.order_by("pk")
    Pool.objects.filter(pk=first.pk).update(target=77)

    form = {"form-TOTAL_FORMS": 2, "form-INITIAL_FORMS": 2, "_save": "Save"}
    for row, (pool, typed) in enumerate([(first, 5), (second, 9)]):
        form[f"form-{row}-id"], form[f"form-{row}-target"] = pool.pk, typed
        form[f"initial-form-{row}-target"] = 5
    client.post(POOLS, form)
    assert [pool.target for pool in Pool.objects.order_by("pk")] == [77, 9]


def test_the_live_figures_need_the_right_to_view_pools(client, boss):
    fill_pool(size=3)
    assert "3 / 3" in client.get(f"{POOLS}live/").text
    client.force_login(make_user("Viewer", is_staff=True))
    assert client.get(f"{POOLS}live/").status_code == 403


def test_only_a_published_board_can_be_viewed_on_the_site(client, boss, time):
    today, tomorrow = make_board(), make_board(days_ahead=1)
    page = client.get(f"/admin/daily/board/{today.pk}/change/").text
    assert f'href="{today.get_absolute_url()}"' in page
    assert "From 15 Jun 00:00 UTC to 16 Jun 00:00 UTC, ranked until 16 Jun 02:00 UTC." in page
    page = client.get(f"/admin/daily/board/{tomorrow.pk}/change/").text
    assert "View on site" not in page
    assert "Expected to run from 16 Jun 00:00 UTC" in page


def test_redealing_again_from_an_older_page_says_that_nothing_changed(client, boss):
    tomorrow = make_board(days_ahead=1)
    assert "is being dealt again" in act(client, "/admin/daily/board/", "redeal", tomorrow)
    assert "Nothing changed" in act(client, "/admin/daily/board/", "redeal", tomorrow)
