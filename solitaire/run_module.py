"""`python -P run_module.py MODULE …` is `python -m`, but the current folder shadows nothing."""

import runpy
import sys
from pathlib import Path

if __name__ == "__main__":
    # The process that started this one may run from a checkout that is not installed.
    if (root := str(Path(__file__).parents[1])) not in sys.path:
        sys.path.insert(0, root)
    from solitaire.import_path import put_current_folder_last

    # A settings module of the operator's own may be there.
    sys.path.append(str(Path.cwd()))
    put_current_folder_last()
    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
