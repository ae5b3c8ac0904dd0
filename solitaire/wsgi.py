import gc
import os
from importlib import import_module

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from .import_path import put_current_folder_last

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "solitaire.settings")
put_current_folder_last()
application = get_wsgi_application()

from .odd_requests import Request  # noqa: E402 (it needs the apps to be loaded)

application.request_class = Request

# Load the views now, not in somebody's first request, and spare every later collection the walk
# through all that is loaded: it holds up each request in the process.
import_module(settings.ROOT_URLCONF)
gc.freeze()
