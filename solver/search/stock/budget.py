"""Sharing the budget of positions among the passes."""

_FIRST_WIDTH = 6
_GROWTH = 3
#: Beyond this a pass may store only half of the budget, which halves the memory.
_LARGE_PASS = 2_000_000


class Budget:
    """Hands out the width and the room of each pass."""

    def __init__(self, positions: int) -> None:
        self.spent = 0
        self.width = _FIRST_WIDTH
        self._positions = positions
        self._affordable = _FIRST_WIDTH

    @property
    def room(self) -> int:
        return min(self._positions - self.spent, largest_pass(self._positions))

    def charge(self, stored: int) -> None:
        """Pay for a pass. The width becomes 0 when no wider pass would get through the stock."""
        self.spent += stored
        affordable = self._affordable = int(0.97 * self.width * self.room / max(stored, 1))
        wider = self.width * _GROWTH
        # If no useful pass could follow the next, that one gets all that is left.
        if affordable < wider * (1 + _GROWTH / 2):
            wider = affordable
        self.width = wider if self.width < min(2 * wider, self.room) else 0

    def divert(self, stored: int) -> None:
        """Pay for other work. The next pass narrows if it no longer fits."""
        before = self.room
        self.spent += stored
        self._affordable = self._affordable * self.room // max(before, 1)
        self.width = min(self.width, self._affordable)


def largest_pass(positions: int) -> int:
    return min(positions, max(_LARGE_PASS, positions // 2))
