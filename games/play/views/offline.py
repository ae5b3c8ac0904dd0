"""The service worker, whose one job is to show a page of ours when the site cannot be reached."""

import json

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    # The page travels inside the worker, so there is no cache to fill or to go out of date.
    page = json.dumps(render_to_string("offline/page.html"))
    return render(request, "offline/service-worker.js", {"page": page}, "text/javascript")
