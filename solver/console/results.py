"""The published results: figures for the rules pages, and the table of docs/solver.md."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from games.rules import VARIANTS, rules_for
from solver.search import DEFAULT_POSITIONS, Verdict

from .answers import DealAnswer
from .tally import Tally, winnable_share

#: A game's run at the default budget, with its runs at other settings under "other_runs".
Figures = dict[str, Any]

_HEADINGS = (
    *("Game", "Deals", "Options", "Won", "Lost", "Unknown", "Winnable"),
    *("Mean positions", "Mean CPU", "Median line"),
)


def read_answers(path: Path) -> Iterator[DealAnswer]:
    for number, line in enumerate(path.read_bytes().splitlines(), start=1):
        try:
            record = json.loads(line)
            answer = DealAnswer(*(record[name] for name in DealAnswer._fields))
            rules_for(answer.game)
            yield answer._replace(deal=int(record["deal"]), verdict=Verdict(answer.verdict))
        except (ValueError, KeyError, TypeError):
            raise CommandError(f"{path}, line {number}: not a deal from solve --json.") from None


def updated(results: dict[str, Figures], answers: Iterable[DealAnswer]) -> dict[str, Figures]:
    """The results, with each run among the answers in place of the one at the same settings."""
    runs = {_settings(game, run): run for game in results for run in _runs(results[game])}
    grouped = defaultdict(list)
    for answer in answers:
        grouped[answer.game, answer.budget, answer.short].append(answer)
    runs |= {settings: _figures(group) for settings, group in grouped.items()}
    games = {game for game, _, _ in runs}
    return {game: _of_game(game, runs) for game in VARIANTS if game in games}


def table(results: dict[str, Figures]) -> str:
    rows = [_HEADINGS, ("---",) * 3 + ("--:",) * (len(_HEADINGS) - 3)]
    rows += [_row(game, run) for game in results for run in _runs(results[game])]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _settings(game: str, run: Figures) -> tuple[str, int, bool]:
    return game, run["positions"], run["short"]


def _runs(figures: Figures) -> list[Figures]:
    return [{key: figures[key] for key in figures if key != "other_runs"}, *figures["other_runs"]]


def _of_game(game: str, runs: dict[tuple[str, int, bool], Figures]) -> Figures:
    main = (game, DEFAULT_POSITIONS, False)
    if main not in runs:
        raise CommandError(f"{game} needs a run with the default --positions and no --short.")
    others = [runs[key] for key in sorted(runs) if key[0] == game and key != main]
    return runs[main] | {"other_runs": others}


def _figures(run: list[DealAnswer]) -> Figures:
    numbers = sorted(answer.deal or 0 for answer in run)
    # A run with gaps could be a choice of the deals that went well.
    if numbers != list(range(numbers[0], numbers[0] + len(run))):
        raise CommandError(f"The deals of {run[0].game} have gaps or repeats. Give one range.")
    tally = Tally()
    for answer in run:
        tally.add(answer)
    return {
        "deals": tally.deals,
        "first_deal": numbers[0],
        "positions": run[0].budget,
        "short": run[0].short,
        **{str(verdict): tally.verdicts[verdict] for verdict in Verdict},
        "mean_positions": round(tally.positions / tally.deals),
        "mean_seconds": round(tally.seconds / tally.deals, 5),
        "median_moves": tally.median_moves,
    }


def _row(game: str, run: Figures) -> tuple[str, ...]:
    options = [f"--positions {run['positions']}"] * (run["positions"] != DEFAULT_POSITIONS)
    options += ["--short"] * run["short"]
    return (
        VARIANTS[game].name,
        f"{run['first_deal']}-{run['first_deal'] + run['deals'] - 1}",
        f"`{' '.join(options)}`" if options else "",
        *(f"{run[verdict]:,}" for verdict in Verdict),
        winnable_share(run["won"], run["lost"], run["deals"]),
        f"{run['mean_positions']:,}",
        f"{1000 * run['mean_seconds']:,.1f} ms",
        str(run["median_moves"] or ""),
    )
