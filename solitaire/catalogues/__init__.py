"""Keeping solitaire/locale/ up to date: `make messages`. The site itself needs none of this."""
