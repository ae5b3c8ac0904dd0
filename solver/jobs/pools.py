"""The jobs that fill and check the pools."""

import os
import time

import psutil

from games.deals.drawing import in_service
from games.deals.filling import Added, Checked, add, retire, shortfall, top_up
from games.deals.models import Pool
from games.jobs.asking import OfGame
from games.jobs.leases import report
from games.jobs.models import Job
from games.rules import VARIANTS, RulesError, parse_line, verify_for_table
from solver.proving import try_a_number

#: No new search starts after this long, so that more urgent work on the queue gets its turn.
BATCH_SECONDS = 0.5
#: A pool with this many deals can wait while other processes use over half of the host's CPU.
ENOUGH_FOR_NOW = 100
REPORT_EVERY = 50


class BusyMeter:
    """Even at a low priority a search slows moves, so on a busy host beat asks for the next one."""

    def __init__(self) -> None:
        self._started, self._others_before = time.monotonic(), _others_cpu_seconds()

    def host_is_busy(self) -> bool:
        capacity = (time.monotonic() - self._started) * (os.cpu_count() or 1)
        return _others_cpu_seconds() - self._others_before > capacity / 2


def first_deal(question: OfGame, job: Job) -> Added:
    """One try. The waiting page asks again while the pool is empty, and hints pass in between."""
    rules = VARIANTS[question.game]
    deal = None if in_service(rules).exists() else try_a_number(rules)
    return Added(int(deal is not None and add(deal)))


def add_deals(question: OfGame, job: Job) -> Added:
    pool = Pool.objects.get(variant=question.game)
    started, meter, added = time.monotonic(), BusyMeter(), 0
    while (progress := (time.monotonic() - started) / BATCH_SECONDS) < 1 and shortfall(pool):
        report(job, progress)
        if deal := try_a_number(pool.rules):
            added += add(deal)
    if not meter.host_is_busy() or in_service(pool.rules).count() < ENOUGH_FOR_NOW:
        top_up(pool)
    return Added(added)


def verify(question: OfGame, job: Job) -> Checked:
    """Replay every line of a pool, and retire the deals whose lines do not win."""
    deals, failed = list(in_service(VARIANTS[question.game])), []
    for index, deal in enumerate(deals):
        if index % REPORT_EVERY == 0:
            report(job, index / len(deals))
        try:
            verify_for_table(deal.position, parse_line(deal.line))
        except RulesError:
            failed.append(deal)
    retire(failed)
    return Checked(len(deals), [deal.number for deal in failed])


def _others_cpu_seconds() -> float:
    host = psutil.cpu_times()
    return host.user + host.nice + host.system - time.process_time()
