"""Each pool's size, its jobs and its daily boards, as the overview shows them."""

from dataclasses import dataclass

from games.daily.boards import DAILY, days_ready
from games.deals.filling import FIRST_DEAL, TOP_UP, VERIFY, shortfall
from games.deals.models import Pool
from games.deals.overview import pool_sizes
from games.jobs.models import ACTIVE, Job, State

_KINDS = (FIRST_DEAL.name, TOP_UP.name, VERIFY.name, DAILY.name)


@dataclass(frozen=True)
class PoolState:
    size: int
    target: int
    to_replace: int
    running: list[Job]
    waiting: int
    last_failure: Job | None
    last_check: Job | None
    days_ready: int


def pool_states() -> dict[str, PoolState]:
    sizes, days = pool_sizes(), days_ready()
    jobs = Job.objects.filter(kind__in=_KINDS).order_by("pk")
    active = list(jobs.filter(ACTIVE))
    failures = {job.payload["game"]: job for job in jobs.filter(state=State.FAILED)}
    checks = {job.key: job for job in VERIFY.jobs.filter(state=State.DONE).order_by("pk")}
    states = {}
    for pool in Pool.objects.filter(variant__in=days):
        slug, size = pool.variant, sizes.get(pool.variant, 0)
        own = [job for job in active if job.payload["game"] == slug]
        running = [job for job in own if job.state == State.RUNNING]
        states[slug] = PoolState(
            size=size,
            target=pool.target,
            to_replace=size - (pool.target - shortfall(pool)) if pool.replace_before else 0,
            running=running,
            waiting=len(own) - len(running),
            last_failure=failures.get(slug),
            last_check=checks.get(slug),
            days_ready=days[slug],
        )
    return states
