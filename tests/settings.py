"""The real settings, in a data folder of the test run's own."""

import atexit
import os
import shutil
import tempfile

from platformdirs import user_cache_path

os.environ["SOLITAIRE_DATA"] = tempfile.mkdtemp(prefix="solitaire-tests-")
atexit.register(shutil.rmtree, os.environ["SOLITAIRE_DATA"], ignore_errors=True)
# Compiled once for all runs, and for every server that a test starts.
os.environ.setdefault("SOLITAIRE_KERNELS", str(user_cache_path("solitaire") / "kernels"))

from solitaire.settings import *  # noqa: E402, F403
from solitaire.settings import CACHES, DATA_DIR, DATABASES, STATIC_ROOT  # noqa: E402

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, so that threads can race as they do in life.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
# Login counts in the database are rolled back after each test; in Redis they would add up.
CACHES["default"] = CACHES["database"]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
STATIC_ROOT.mkdir()
# Otherwise every test client would begin by listing all the static files.
WHITENOISE_AUTOREFRESH = True
