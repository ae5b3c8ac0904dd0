from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from games.deals import filling
from games.deals.drawing import in_service
from games.deals.models import Deal, Pool
from games.deals.seeds import load_seeds, read_seeds
from games.deals.tasks import top_up_pools
from games.jobs.models import Job
from games.rules import VARIANTS, parse_line, verify_for_table
from solver import jobs
from tests.support.games import fill_pool, make_game, run_jobs
from tests.support.play import click, solved_hint

pytestmark = pytest.mark.django_db

RULES = VARIANTS["number-ten"]


def numbers():
    return set(in_service(RULES).values_list("number", flat=True))


@pytest.mark.slow
def test_seeds_load_once_and_no_restart_brings_back_a_retired_deal():
    assert [count for _, count in load_seeds()] == [500] * len(VARIANTS)
    filling.retire(list(in_service(RULES)))
    assert load_seeds() == []
    assert not numbers()


@pytest.mark.slow
def test_workers_fill_an_empty_pool_with_proved_deals_and_stop():
    Pool.objects.create(variant=RULES.slug, target=4)
    top_up_pools()
    run_jobs()

    assert len(numbers()) == 4
    for deal in Deal.objects.all():
        assert verify_for_table(deal.position, parse_line(deal.line))
        assert deal.grade
    done = Job.objects.count()
    top_up_pools()
    assert Job.objects.count() == done


@pytest.mark.django_db(transaction=True)
def test_racing_workers_never_overshoot_or_add_a_deal_twice():
    Pool.objects.create(variant=RULES.slug, target=5)

    def add(deal):
        try:
            return filling.add(deal)
        finally:
            connection.close()

    deals = sorted(read_seeds(RULES)[:8] + read_seeds(RULES)[:8], key=lambda deal: deal.number)
    with ThreadPoolExecutor(16) as workers:
        assert sum(workers.map(add, deals)) == 5
    assert Deal.objects.count() == 5


def test_replacing_leaves_no_gap():
    old = {deal.number for deal in fill_pool(size=3)}
    filling.replace(Pool.objects.get())
    for deal in read_seeds(RULES)[3:7]:
        filling.add(deal)
        assert len(numbers()) == 3
    assert not numbers() & old
    assert Deal.objects.count() == 6


def test_a_lower_target_retires_the_surplus():
    fill_pool(size=5)
    Pool.objects.update(target=2)
    top_up_pools()
    assert len(numbers()) == 2


def test_a_retired_deal_stays_playable_and_is_replaced(guest):
    deal = fill_pool(size=2)[0]
    game = make_game(guest, number=deal.number)
    filling.retire([deal])
    assert solved_hint(game).move
    click(game, "s")

    run_jobs()
    assert len(numbers()) == 2
    assert deal.number not in numbers()


def test_verifying_retires_a_deal_whose_line_does_not_win():
    bad, good = fill_pool(size=2)
    Deal.objects.filter(number=bad.number).update(line=good.line)
    filling.verify(Pool.objects.get())
    run_jobs()
    assert Job.objects.get(kind="verify").result == {"checked": 2, "retired": [bad.number]}
    assert good.number in numbers()
    assert bad.number not in numbers()


def test_with_an_empty_pool_winnable_proves_a_deal_on_the_spot(client, workers):
    def ask():
        body = {"game": RULES.slug, "winnable": True}
        return client.post("/api/v1/games/", body, content_type="application/json")

    assert ask().status_code == 202
    while (answer := ask()).status_code == 202:
        run_jobs()
    assert {answer.json()["deal"]} == numbers()


@pytest.mark.parametrize(
    ("others_seconds", "size", "goes_on"), [(0, 100, True), (10**6, 100, False), (10**6, 5, True)]
)
def test_a_refill_waits_on_a_busy_host_unless_the_pool_is_low(
    monkeypatch, others_seconds, size, goes_on
):
    fill_pool(size=size)
    Pool.objects.update(target=10_000)
    monkeypatch.setattr(jobs.pools, "BATCH_SECONDS", 0.01)
    monkeypatch.setattr(jobs.pools, "_others_cpu_seconds", iter([0, others_seconds]).__next__)
    jobs.run(Job(kind="top_up", payload={"game": RULES.slug}))
    assert Job.objects.exists() == goes_on
