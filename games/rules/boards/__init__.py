"""Boards as text, in the form that Freecell Solver uses and in the ways that people type it."""

from .layout import with_plain_breaks
from .parsing import MAX_BOARD_BYTES, decode_board, parse_board, parse_draft
from .writing import format_board

__all__ = [
    "MAX_BOARD_BYTES",
    "decode_board",
    "format_board",
    "parse_board",
    "parse_draft",
    "with_plain_breaks",
]
