"""The real web server on a running site's data, with a few more pages and with limits to choose."""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import django
import requests
from django.core.exceptions import PermissionDenied
from django.db import OperationalError
from django.http import HttpResponse, JsonResponse, StreamingHttpResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

from tests.support.site import ROOT, free_port, wait_for

DOWNLOAD_PART, DOWNLOAD_PARTS = bytes(range(256)) * 4096, 8


@contextmanager
def web_server(site, *, env=None, **limits):
    """`limits` replace the constants of those names in solitaire/web/."""
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    command = [sys.executable, "-m", __name__, str(port), json.dumps(limits)]
    env = site.env | {"DJANGO_SETTINGS_MODULE": "solitaire.settings"} | (env or {})

    def is_up():
        assert process.poll() is None, log.read_text()
        try:
            return requests.get(f"{url}/healthz", timeout=30).ok
        except requests.ConnectionError:
            return False

    with tempfile.NamedTemporaryFile() as output:
        log = Path(output.name)
        process = subprocess.Popen(command, cwd=ROOT, env=env, stdout=output, stderr=output)
        try:
            wait_for(is_up, "the web server")
            yield SimpleNamespace(url=url, port=port, process=process, log=log)
        finally:
            process.kill()
            process.wait()


@csrf_exempt
def echo(request):
    address = import_module("accounts.limits").client_address(request)
    facts = {"address": address, "headers": dict(request.headers), "secure": request.is_secure()}
    return JsonResponse({"body": request.body.decode(), **facts})


def hang(request):
    """Makes the file that `while` names, and waits until the test removes it."""
    flag = Path(request.GET["while"])
    flag.touch()
    while flag.exists():
        time.sleep(0.02)
    return HttpResponse("done")


def download(request):
    def parts():
        yield from [DOWNLOAD_PART] * DOWNLOAD_PARTS
        if "while" in request.GET:
            hang(request)
        if "fail" in request.GET:
            raise {"database": OperationalError, "access": PermissionDenied}[request.GET["fail"]]

    return HttpResponse(parts()) if "page" in request.GET else StreamingHttpResponse(parts())


if __name__ == "__main__":
    django.setup()
    pages = [path(f"test/{view.__name__}/", view) for view in (echo, hang, download)]
    import_module("solitaire.urls").urlpatterns[:0] = pages
    modules = [import_module(f"solitaire.web.{name}") for name in ("connection", "threads")]
    for name, value in json.loads(sys.argv[2]).items():
        setattr(next(module for module in modules if hasattr(module, name)), name, value)
    import_module("solitaire.web.__main__").main("127.0.0.1", int(sys.argv[1]), 1)
