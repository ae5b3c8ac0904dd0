"""What the game apps do for accounts. Each registers its part in its `ownership.py`.

Everything that a player owns cascades from their row, so deletion needs a hook only for rows
that other people can see, or of which there can be very many.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence

from .models import Player

#: Called in one transaction with (guest, account's player), before the guest is deleted.
mergers: list[Callable[[Player, Player], None]] = []

#: For "export my data": a section's name, and what yields its records.
exporters: dict[str, Callable[[Player], Iterable[Mapping[str, object]]]] = {}

#: Called in the transaction that deletes an account, to delete what other people can see.
withdrawers: list[Callable[[Player], None]] = []

#: Called with the ids of players who are being erased. Each deletes about `ROWS_A_STEP` of their
#: rows at most, and says whether those were the last.
erasers: list[Callable[[Sequence[int]], bool]] = []
ROWS_A_STEP = 1000
