"""The stored form of a `Tally`, which each action of a game that needs one keeps."""

from games.rules.scores import Tally


def write(number: int, tally: Tally) -> str:
    return f"{number} {tally.points} {tally.so_far}"


def read(number: int, text: str) -> Tally | None:
    """None unless the text is of this action.

    A release from before scores stores none, and moves a game on without touching its copy.
    """
    if not number:
        return Tally()
    of, *figures = map(int, text.split() or ["0"])
    return Tally(*figures) if of == number else None
