"""The progress bar, shown on standard error when that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from games.rules import Rules
from solver.search.choosing import own_player, ready
from solver.search.warming import ready_fair_players


def load_kernels(rules: Rules, *, fair: bool = False) -> None:
    """`fair` adds those of the players who do not peek."""
    note = "Loading the solver. The first run compiles it."
    with Console(stderr=True).status(note) if sys.stderr.isatty() else nullcontext():
        ready(rules)
        if fair and not own_player(rules):
            ready_fair_players()


@contextmanager
def progress_bar(title: str, total: int) -> Iterator[Callable[[str], None]]:
    """Gives a function to call after each deal, with a note to show beside the bar."""
    if not sys.stderr.isatty():
        yield lambda note: None
        return
    with Progress(
        title,
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        "{task.description}",
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda note: bar.update(task, advance=1, description=note)
