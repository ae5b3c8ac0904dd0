import os

import pytest
from django.core.management import call_command
from playwright.sync_api import expect, sync_playwright

from tests.browser.table import Table
from tests.support.games import fill_pool
from tests.support.link import Link
from tests.support.programs import find_program
from tests.support.site import wait_for

# Playwright runs an event loop in the test's thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
expect.set_options(timeout=20_000)

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # Each window's own toolbar pages cost a second of CPU. This flag replaces Playwright's,
    # so from HttpsUpgrades on it repeats what that one turns off.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,LensOverlay,MediaRouter,PaintHolding,OptimizationHints,"
    "NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,ThirdPartyStoragePartitioning,"
    "SuppressFullscreenFromUnfocusedView,AvoidCorsURLLoaderRestartOnRedirect",
]


@pytest.fixture(scope="session")
def chromium():
    path = find_program(
        os.environ.get("CHROMIUM"),
        # The same engine without the browser's own windows, which nearly double a test's cost.
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
        advice="Browser tests need `apt install chromium-headless-shell`, or a path in CHROMIUM.",
    )
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def new_page(chromium):
    """Opens pages, each as a new visitor. A script error or a CSP violation fails the test."""
    contexts, faults = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(**options):
        contexts.append(
            chromium.new_context(**{"viewport": {"width": 1280, "height": 800}} | options)
        )
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", note)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def live_server(live_server):
    """pytest-django's server finds static files only where they have been collected."""
    call_command("collectstatic", interactive=False, verbosity=0)
    httpd = live_server.thread.httpd
    application, live_server.in_hand = httpd.get_app(), []

    def counted(environ, start_response):
        live_server.in_hand.append(path := environ["PATH_INFO"])
        try:
            return application(environ, start_response)
        finally:
            live_server.in_hand.remove(path)

    httpd.set_app(counted)
    return live_server


@pytest.fixture
def transactional_db(transactional_db, live_server):
    """A request can outlive its page, and what it stores must not be left for the next test."""
    yield
    wait_for(lambda: not live_server.in_hand, "the last requests")


@pytest.fixture
def new_table(live_server, new_page):
    """Makes tables on pytest-django's server. Motion is off unless asked for: it costs CPU.

    The service worker is off too, since requests slip past `hold` while it takes over a page.
    `far_table` has it.
    """
    usual = {"reduced_motion": "reduce", "service_workers": "block"}
    return lambda **options: Table(new_page(**usual | options), live_server)


@pytest.fixture
def table(new_table):
    return new_table()


@pytest.fixture
def link(live_server):
    with Link(live_server.url) as link:
        yield link


@pytest.fixture
def far_table(link, new_page):
    """A table that reaches the server through `link`."""
    # The page for no connection waits for /healthz, which needs a pool.
    fill_pool(size=1)
    return Table(new_page(reduced_motion="reduce"), link)
