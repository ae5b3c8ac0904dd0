"""Finding the programs that some tests need."""

import os
import shutil

import pytest


def find_program(*names, advice):
    """The first of these on PATH. Without one the test is skipped, which CI does not accept."""
    for name in filter(None, names):
        if path := shutil.which(name):
            return path
    return lack(advice)


def lack(advice):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)
