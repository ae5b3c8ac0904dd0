"""`solitaire …` and `python manage.py …`."""

import os
import sys
from importlib import import_module
from importlib.metadata import version

from .import_path import put_current_folder_last
from .loading import loading_for_good


def main() -> None:
    if sys.argv[1:] in (["--version"], ["version"]):
        print(f"Solitaire {version('solitaire')}")
        return
    with loading_for_good():
        import django
        from django.core.exceptions import ImproperlyConfigured
        from django.core.management import execute_from_command_line

        try:
            import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", "solitaire.settings"))
        except ImproperlyConfigured as error:
            # Django would carry on without settings, and fail later with a misleading message.
            sys.exit(str(error))
        put_current_folder_last()
        django.setup()
    execute_from_command_line(sys.argv)
