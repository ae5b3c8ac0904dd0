"""Boards as text, in the form that Freecell Solver uses and in the ways that people type it."""

from .layout import with_plain_breaks
from .parsing import MAX_BOARD_BYTES, decode_board, parse_board, parse_draft
from .passes import pass_number
from .writing import format_board

__all__ = [
    "MAX_BOARD_BYTES",
    "decode_board",
    "format_board",
    "parse_board",
    "parse_draft",
    "pass_number",
    "with_plain_breaks",
]
