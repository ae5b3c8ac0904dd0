"""A kernel is never run from a cache that misses an edit to its helper."""

import os
import subprocess
import sys

import pytest

from tests.support.site import ROOT

pytestmark = pytest.mark.slow

HELPER = "from solver.search.jit import step\n@step\ndef number(): return {}"
KERNEL = """
from helper import number
from solver.search.jit import kernel
@kernel
def answer(): return number()
print(answer(), len(answer.stats.cache_hits))
"""


@pytest.fixture
def run(tmp_path):
    (tmp_path / "main.py").write_text(KERNEL)

    def run(number, kernels):
        (tmp_path / "helper.py").write_text(HELPER.format(number))
        env = os.environ | {"PYTHONPATH": str(ROOT), "SOLITAIRE_KERNELS": kernels}
        command = [sys.executable, "-B", "main.py"]
        return subprocess.run(
            command, cwd=tmp_path, env=env, capture_output=True, text=True, check=True
        )

    return run


def test_a_writable_folder_is_used_until_the_sources_change(run):
    runs = [run(number, "kernels") for number in (1, 1, 2)]
    assert [done.stdout for done in runs] == ["1 0\n", "1 1\n", "2 0\n"]
    assert not any(done.stderr for done in runs)


def test_an_unwritable_folder_is_named_and_nothing_is_cached(run):
    # Not even root can make a folder inside a file.
    runs = [run(number, "main.py/kernels") for number in (1, 2)]
    assert [done.stdout for done in runs] == ["1 0\n", "2 0\n"]
    assert runs[0].stderr.count("Cannot write to main.py/kernels") == 1
