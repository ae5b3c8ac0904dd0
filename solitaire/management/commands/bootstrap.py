from typing import Any

from django.core.management import BaseCommand, call_command

from games.coach.live import STATUS
from games.coach.solving import SOLVE
from games.daily.boards import prepare_ahead
from games.deals.seeds import load_seeds
from games.play.hints import FAIR_HINT, HINT
from games.puzzles.supply import load_puzzles


class Command(BaseCommand):
    help = (
        "Migrate, load the seeds into pools and puzzles that have never been filled, "
        "and ask for missing daily boards. Safe to repeat."
    )

    def handle(self, *args: Any, verbosity: int, **options: Any) -> None:
        call_command("migrate", interactive=False, verbosity=verbosity, stdout=self.stdout)
        call_command("createcachetable", verbosity=0)
        for rules, count in load_seeds():
            if verbosity:
                self.stdout.write(f"Loaded {count} deals of {rules.name}.")
        for rules, count in load_puzzles():
            if verbosity:
                self.stdout.write(f"Loaded {count} puzzles of {rules.name}.")
        for kind in (HINT, FAIR_HINT, STATUS, SOLVE):
            kind.renew_keys()
        asked = prepare_ahead()
        if verbosity:
            self.stdout.write(f"Asked the workers for {asked} daily boards.")
