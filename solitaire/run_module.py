"""`python -P run_module.py MODULE …` is `python -m`, but the current folder shadows nothing."""

import runpy
import sys
from importlib import import_module
from pathlib import Path

if __name__ == "__main__":
    # The process that started this one may run from a checkout that is not installed.
    if (root := str(Path(__file__).parents[1])) not in sys.path:
        sys.path.insert(0, root)
    from solitaire.import_path import put_current_folder_last
    from solitaire.loading import loading_for_good

    # A settings module of the operator's own may be there.
    sys.path.append(str(Path.cwd()))
    with loading_for_good():
        put_current_folder_last()
        import_module("django").setup()
    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
