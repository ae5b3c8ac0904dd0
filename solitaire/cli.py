"""`solitaire …` and `python manage.py …`."""

import os
import sys
from importlib import import_module
from importlib.metadata import version

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from .import_path import put_current_folder_last


def main() -> None:
    if sys.argv[1:] in (["--version"], ["version"]):
        print(f"Solitaire {version('solitaire')}")
        return
    try:
        import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", "solitaire.settings"))
    except ImproperlyConfigured as error:
        # Django would carry on without settings, and fail later with a misleading message.
        sys.exit(str(error))
    put_current_folder_last()
    execute_from_command_line(sys.argv)
