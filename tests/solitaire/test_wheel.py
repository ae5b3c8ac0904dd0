import shutil
import subprocess
import sys
import sysconfig

import pytest
import requests
from numba.core.caching import UserProvidedCacheLocator

from solver.search.jit import cache_root
from tests.support.player import ApiPlayer
from tests.support.site import ROOT, Site

pytestmark = pytest.mark.stack


def lend_kernels(packages, kernels):
    """Numba files them by the path of their source, and would compile the same code again."""
    name = UserProvidedCacheLocator.get_suitable_cache_subpath
    for source in ROOT.glob("solver/search/**/__init__.py"):
        installed = name(packages / source.relative_to(ROOT))
        for compiled in cache_root().glob(f"*/{name(source)}"):
            copy = kernels / compiled.parent.name / installed
            shutil.copytree(compiled, copy, ignore=shutil.ignore_patterns("*.tmp.*"))


def test_serve_works_from_a_wheel_outside_the_checkout(tmp_path, monkeypatch, kernels):
    def run(*command):
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    monkeypatch.chdir(tmp_path)
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT)
    run(sys.executable, "-m", "venv", "--without-pip", "venv")
    python, wheel = tmp_path / "venv/bin/python", next(tmp_path.glob("*.whl"))
    run(
        sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index", wheel
    )
    # Lends the dependencies. A folder named this way has its own .pth files ignored, so the
    # checkout's editable install stays out of reach.
    packages = next(tmp_path.glob("venv/lib/*/site-packages"))
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    assert str(ROOT) not in run(python, "-c", "import sys; print(*sys.path, sep='\\n')").split()

    lend_kernels(packages, tmp_path / "data/kernels")

    class Installed(Site):
        def command(self, *args):
            return [tmp_path / "venv/bin/solitaire", *args]

    with Installed(tmp_path / "data", SOLITAIRE_KERNELS="") as site:
        player = ApiPlayer(site.url)
        assert player.start("klondike", winnable=True)["status"] == "playing"
        assert player.hint(player.start(deal=1))["verdict"] == "won"
        for path in ("/number-ten/", "/number-ten/rules/", "/accounts/login/"):
            assert requests.get(site.url + path).ok
    for compiled in ROOT.glob("solitaire/locale/*/*/*.mo"):
        assert (packages / compiled.relative_to(ROOT)).read_bytes() == compiled.read_bytes()
