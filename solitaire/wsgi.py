import os
import sys
from importlib import import_module

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from .import_path import put_current_folder_last
from .loading import loading_for_good

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "solitaire.settings")
# A move gives up the GIL at each query. Behind a page that is being drawn, it would wait the
# default 5 ms every time to get it back.
sys.setswitchinterval(0.001)

with loading_for_good():
    put_current_folder_last()
    application = get_wsgi_application()

    # This import needs the apps to be loaded.
    from .odd_requests import Request

    application.request_class = Request
    # The views are loaded now, so that nobody's first request waits for them.
    import_module(settings.ROOT_URLCONF)
