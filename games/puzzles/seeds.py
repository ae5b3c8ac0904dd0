"""The puzzles that ship with the project."""

from pathlib import Path

import msgspec

from .themes import Theme


class Seed(msgspec.Struct, frozen=True):
    """A line of `seeds/puzzles/GAME.jsonl`."""

    deal: int
    goal: str
    themes: tuple[Theme, ...]
    rating: int
    #: Where `before` leads, so that loading replays nothing.
    position: str
    solution: str
    before: str
    after: str


def read_seeds(path: Path) -> list[Seed]:
    return msgspec.json.Decoder(Seed).decode_lines(path.read_bytes())
