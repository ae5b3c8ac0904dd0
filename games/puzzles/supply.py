"""Keeping enough puzzles in service: those that ship, and more from the workers."""

import msgspec
from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet

from games.jobs.asking import Kind, OfGame
from games.jobs.models import Queue
from games.rules import VARIANTS, Rules

from .models import GAMES, IN_SERVICE, LARGEST_SUPPLY, Puzzle, Supply
from .seeds import Seed, read_seeds

#: How many more are asked for when a player runs short.
STEP = 25


class Made(msgspec.Struct, frozen=True):
    made: int


MAKE = Kind(name="make_puzzle", queue=Queue.POOLS, priority=9, question=OfGame, result=Made)


def in_service(*slugs: str) -> QuerySet[Puzzle]:
    return Puzzle.objects.filter(IN_SERVICE, variant__in=slugs)


def load_puzzles() -> list[tuple[Rules, int]]:
    """Load the shipped puzzles of each game that never had one. Returns what was loaded."""
    loaded = []
    for slug in GAMES:
        with transaction.atomic():
            Supply.objects.get_or_create(variant=slug)
            if not Puzzle.objects.filter(variant=slug).exists():
                seeds = read_seeds(settings.SEEDS_DIR / "puzzles" / f"{slug}.jsonl")
                add(slug, seeds)
                loaded.append((VARIANTS[slug], len(seeds)))
    return loaded


def add(slug: str, seeds: list[Seed]) -> None:
    puzzles = [
        Puzzle(
            variant=slug,
            deal=seed.deal,
            start=seed.position,
            goal=seed.goal,
            before=seed.before,
            solution=seed.solution,
            after=seed.after,
            themes=" ".join(seed.themes),
            rating=seed.rating,
        )
        for seed in seeds
    ]
    Puzzle.objects.bulk_create(puzzles, ignore_conflicts=True)


def shortfall(slug: str) -> int:
    target = Supply.objects.filter(variant=slug).values_list("target", flat=True).first()
    return max((target or 0) - in_service(slug).count(), 0)


def top_up(slug: str) -> None:
    """Safe to call at any time, from anywhere."""
    if shortfall(slug):
        # Two, so that a job which is running can ask for the next.
        for place in range(2):
            MAKE.submit(f"{slug} {place}", OfGame(slug))


def ask_for_more(slug: str) -> None:
    """Raise the target a step above what is in service. Asking again meanwhile adds nothing."""
    wanted = min(in_service(slug).count() + STEP, LARGEST_SUPPLY)
    Supply.objects.filter(variant=slug, target__lte=wanted - STEP).update(target=wanted)
