"""Keeping a file in the current folder, such as solver.py, from shadowing a package."""

import sys
from importlib import import_module
from pathlib import Path


def put_current_folder_last() -> None:
    """Celery puts it first when its app is made, and again for each import unless it is there."""
    path = sys.path.copy()
    import_module("solitaire.celery")
    sys.path[:] = dict.fromkeys([*path, str(Path.cwd())])
