"""Going through the account pages with a test client."""

import re

from django.contrib.auth import get_user
from django.core import mail

from tests.support.site import PASSWORD


def sign_up(client, name="Ada", email="ada@example.org", password=PASSWORD, **more):
    fields = {"email": email, "public_name": name, "password1": password}
    return client.post("/accounts/signup/", fields | more)


def log_in(client, email="ada@example.org", password=PASSWORD, headers=None, **more):
    fields = {"login": email, "password": password}
    return client.post("/accounts/login/", fields | more, headers=headers)


def logged_in(client):
    return get_user(client).is_authenticated


def mailed_link():
    return re.search(r"http://testserver(/accounts/\S+)", mail.outbox[-1].body)[1]


def errors(response):
    return " ".join(error for each in response.context["form"].errors.values() for error in each)
