import pytest
from django.core.signals import request_finished

from accounts.sending import send_due
from tests.support.games import make_user


@pytest.fixture
def stored_mail(settings):
    """The site as it is with EMAIL_URL set, and no worker."""
    settings.SENDS_MAIL = True
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"


@pytest.fixture
def with_mail(stored_mail):
    """The same with a worker, which sends what is due after each request."""

    def work(**signal):
        send_due()

    request_finished.connect(work)
    yield
    request_finished.disconnect(work)


@pytest.fixture
def ada(client, db):
    """The user behind `client`."""
    user = make_user("Ada")
    user.emailaddress_set.create(email=user.email, primary=True, verified=True)
    client.force_login(user)
    return user
