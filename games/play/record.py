"""A game's record: the tree of its actions, and the position after each.

While a game is played, each action is a row with its position, so that no move needs a replay.
Once the game is over, the rows give way to one packed row of moves. Only this module knows which.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import nullcontext
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import Subquery

from games.rules import (
    Held,
    Line,
    Position,
    RulesError,
    decode,
    encode,
    format_line,
    parse_line,
    parse_pile,
    replay,
    scores,
)
from games.rules.scores import Tally

from . import changes, current_line, tallies
from .models import Action, Compaction, Game, PackedActions, Status
from .modes import mode_of
from .packing import Entry, pack, unpack


class Step(NamedTuple):
    """The moves of one action, and where they lead."""

    moves: Line
    position: Position
    held: Held


class MismatchError(Exception):
    """A game's moves do not lead to the positions that are stored with them."""


class Record:
    """An action is known by its number, and 0 stands for the start of the game."""

    def __init__(self, game: Game) -> None:
        self.game = game

    @classmethod
    def of_many(cls, games: Sequence[Game]) -> list["Record"]:
        """With their entries read, in two queries."""
        records, entries = list(map(cls, games)), _read_entries(games)
        for record in records:
            record.entries = entries[record.game.pk]
        return records

    # Reading

    @cached_property
    def entries(self) -> list[Entry]:
        """Every action in the order made, undone ones too."""
        return _read_entries([self.game])[self.game.pk]

    def line_to(self, number: int) -> list[Entry]:
        """The actions that lead from the start to this one."""
        backwards = []
        while number:
            backwards.append(self.entries[number - 1])
            number = backwards[-1].parent
        return backwards[::-1]

    def positions(self, numbers: Collection[int]) -> list[Position]:
        """The position after each of these actions."""
        texts = self.encoded_positions(numbers)
        return [decode(self.game.rules, texts[number]) for number in numbers]

    def encoded_positions(self, numbers: Collection[int]) -> dict[int, str]:
        """The same by number, as `rules.encode` writes them."""
        known = {0: self.game.start, self.game.head: self.game.board}
        if unread := set(numbers) - known.keys():
            rows = self.game.actions.filter(number__in=unread)
            known.update(rows.values_list("number", "board"))
        if unread := set(numbers) - known.keys():
            replayed = enumerate(self._replayed(self.entries[: max(unread)]), start=1)
            known.update((number, encode(each)) for number, each in replayed if number in unread)
        return {number: known[number] for number in numbers}

    def latest_numbers(self, most: int) -> list[int]:
        """The last actions that lead to the position on show, in a game that is being played."""
        return current_line.latest_numbers(self.game, most)

    def all_numbers(self, *, latest: list[int]) -> Sequence[int]:
        """All of them, from 0, given the last ones. Its cost does not grow with the game."""
        return current_line.all_numbers(self.game, latest=latest)

    @property
    def held(self) -> Held:
        """The piles on show whose top card was taken back from a foundation, and stays down."""
        return frozenset(map(parse_pile, self.game.held.split()))

    @property
    def score(self) -> int | None:
        """None for a game that has no score."""
        game = self.game
        if not scores.is_scored(game.rules):
            return None
        if not scores.is_tallied(game.rules):
            return scores.spider_score(game.position, game.move_count)
        tally = self._tally()
        return tally.points if tally else None

    def _tally(self) -> Tally | None:
        game = self.game
        return tallies.read(game.head, game.tally) or self._recount()

    def _recount(self) -> Tally | None:
        """Store the tallies that a game from before scores lacks. None if it does not replay."""
        game, counted = self.game, [Tally()]
        # Not `self.entries`, which may have been read before the game's latest action.
        entries = _read_entries([game])[game.pk]
        try:
            positions = [game.start_position, *self._replayed(entries)]
            for each in entries:
                line = parse_line(each.moves)
                counted.append(
                    scores.tally_after(counted[each.parent], positions[each.parent], line)
                )
            game.tally = tallies.write(game.head, counted[game.head])
        except (RulesError, LookupError):
            return None
        if not game.is_over:
            rows = list(
                game.actions.filter(tally="", number__lt=len(counted)).only("game", "number")
            )
            for row in rows:
                row.tally = tallies.write(row.number, counted[row.number])
            Action.objects.bulk_update(rows, ["tally"], batch_size=200)
        Game.objects.filter(pk=game.pk, head=game.head).update(tally=game.tally)
        return counted[game.head]

    def _replayed(self, entries: Sequence[Entry]) -> Iterator[Position]:
        positions = [self.game.start_position]
        for entry in entries:
            positions.append(replay(positions[entry.parent], parse_line(entry.moves)))
            yield positions[-1]

    # Playing. Each of these raises StaleError if another request has changed the game.

    def append(self, step: Step, *, key: str, **more: object) -> None:
        game, mode = self.game, mode_of(self.game)
        status, tallied = mode.status_after(step.moves, step.position), {}
        if scores.is_tallied(game.rules) and (tally := self._tally()):
            after = scores.tally_after(tally, game.position, step.moves)
            tallied["tally"] = tallies.write(game.action_count + 1, after)
        columns = changes.next_version(
            game,
            key=key,
            status=status,
            head=game.action_count + 1,
            action_count=game.action_count + 1,
            move_count=game.move_count + len(step.moves),
            board=encode(step.position),
            held=" ".join(map(str, sorted(step.held))),
            **tallied,
            **more,
        )
        action = {
            "number": columns["head"],
            "parent": game.head,
            "moves": format_line(step.moves),
            "board": columns["board"],
            "held": columns["held"],
            "clock_ms": columns["clock_ms"],
            "helped": bool(game.hint),
            "created_at": columns["updated_at"],
            **tallied,
        }
        before = game.board
        with nullcontext() if status == Status.PLAYING else transaction.atomic():
            changes.store(game, columns, action=action)
            mode.on_action(before, step.position)
            if status == Status.WON:
                mode.on_win()
            elif status == Status.ENDED:
                mode.on_end()

    def append_opening(self, step: Step) -> None:
        """Store the table's own first action. It begins neither the game nor its clock."""
        won = mode_of(self.game).is_won(step.position)
        as_it_was = {} if won else {"started_at": self.game.started_at}
        self.append(step, key="", opening=1, **as_it_was)

    def undo(self, *, key: str) -> None:
        rows = self.game.actions
        if self.game.before_restart:
            self.go_to(self.game.before_restart, key=key)
        else:
            parent = Subquery(rows.filter(number=self.game.head).values("parent"))
            self._show(rows.filter(number=parent).first(), key=key)

    def redo(self, *, key: str) -> Line:
        """Play again what was last played from here. With nothing to redo, the line is empty."""
        if (action := self._newest_child(self.game.head)) is None:
            return ()
        moves = parse_line(action.moves)
        self._show(action, key=key, moves=len(moves))
        return moves

    def go_to(self, number: int, *, key: str) -> None:
        self._show(self.game.actions.filter(number=number).first() if number else None, key=key)

    def restart(self, *, key: str, keep_opening: bool) -> None:
        """Go to the deal in a way that one Undo takes back."""
        first = self._newest_child(0) if keep_opening else None
        opening = first if first and first.number == self.game.opening else None
        self._show(opening, key=key, before_restart=self.game.head)

    def _newest_child(self, number: int) -> Action | None:
        children = self.game.actions.filter(number__gt=number, parent=number)
        return children.order_by("number").last()

    def _show(
        self, action: Action | None, *, key: str, moves: int = 0, before_restart: int | None = None
    ) -> None:
        game = self.game
        columns = changes.next_version(
            game,
            key=key,
            head=action.number if action else 0,
            board=action.board if action else game.start,
            held=action.held if action else "",
            tally=action.tally if action else "",
            move_count=game.move_count + moves,
            before_restart=before_restart,
        )
        changes.store(game, columns)

    # Storing

    def compact(self) -> bool:
        """Replace a finished game's rows with one packed row. False if another process has.

        Nothing is dropped until the packed form has given every action and position back.
        """
        rows = list(self.game.actions.order_by("number").values_list(*Entry._fields, "board"))
        entries = [Entry(*row[:-1]) for row in rows]
        data = pack(entries)
        matches = unpack(data) == entries and self._replays_to(entries, [row[-1] for row in rows])
        unpacked = Game.objects.filter(pk=self.game.pk, finished_at__isnull=False).exclude(
            compaction=Compaction.DONE
        )
        if not matches:
            if unpacked.update(compaction=Compaction.REFUSED):
                raise MismatchError(self.game.pk)
            return False
        with transaction.atomic():
            if not unpacked.update(compaction=Compaction.DONE):
                return False
            if entries:
                PackedActions.objects.create(game=self.game, data=data)
                self.game.actions.all().delete()
        return True

    def _replays_to(self, entries: Sequence[Entry], stored: list[str]) -> bool:
        is_tree = all(entry.parent < entry.number for entry in entries)
        if len(entries) != self.game.action_count or not is_tree:
            return False
        try:
            return list(map(encode, self._replayed(entries))) == stored
        # The last two come from a start that cannot be read, or a variant that is not known.
        except (RulesError, ValueError, LookupError):
            return False


def _read_entries(games: Sequence[Game]) -> dict[UUID, list[Entry]]:
    """Rows are read first, so a game that is compacted in between is found in one form or both."""
    entries: dict[UUID, list[Entry]] = defaultdict(list)
    if unpacked := [game.pk for game in games if game.compaction != Compaction.DONE]:
        rows = Action.objects.filter(game__in=unpacked).order_by("game", "number")
        for game_id, *fields in rows.values_list("game", *Entry._fields):
            entries[game_id].append(Entry(*fields))
    if without := [game.pk for game in games if game.action_count and not entries[game.pk]]:
        packed = PackedActions.objects.filter(game__in=without).values_list("game", "data")
        entries.update((game_id, unpack(bytes(data))) for game_id, data in packed)
    return entries


def erase_rows(games: Sequence[UUID], *, most: int) -> int:
    """Delete some of these games' unpacked actions, and say how many."""
    some = Action.objects.filter(game__in=games).values("pk")[:most]
    return Action.objects.filter(pk__in=some).delete()[0]
