"""Going through the account pages with a test client."""

import re
from contextlib import contextmanager
from html.parser import HTMLParser

from django.contrib.auth import get_user
from django.core import mail
from django.test import override_settings

from tests.support.site import PASSWORD, free_port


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


def change_email(client, email, password=PASSWORD):
    return client.post("/accounts/email/", {"action_add": "", "email": email, "password": password})


@contextmanager
def mail_down():
    smtp = "django.core.mail.backends.smtp.EmailBackend"
    with override_settings(EMAIL_BACKEND=smtp, EMAIL_HOST="127.0.0.1", EMAIL_PORT=free_port()):
        yield


class Form(HTMLParser):
    """The form of a page that has this button, with the values that a browser would send."""

    def __init__(self, response, button):
        super().__init__()
        self.client, self.button, self.found = response.client, button, None
        self._tag, self._attributes, self._fields = "", {}, {}
        self._page = self._action = response.wsgi_request.get_full_path()
        self.feed(response.text)
        assert self.found, f"no button {button!r}"
        self.action, self.fields = self.found

    def handle_starttag(self, tag, attributes):
        self._tag, self._attributes = tag, (attributes := dict(attributes))
        if tag == "form":
            self._action, self._fields = attributes.get("action", self._page), {}
        elif tag == "input" and attributes.get("type") in ("checkbox", "radio"):
            if "checked" in attributes:
                self._fields[attributes["name"]] = attributes.get("value", "on")
        elif tag == "input":
            self._fields[attributes["name"]] = attributes.get("value", "")

    def handle_endtag(self, tag):
        self._tag = ""

    def handle_data(self, text):
        name = self._attributes.get("name")
        if self._tag == "textarea":
            self._fields[name] = text.removeprefix("\n")
        elif self._tag == "button" and text == self.button:
            action = self._attributes.get("formaction", self._action).partition("#")[0]
            self.found = action, self._fields | ({name: ""} if name else {})

    def send(self, headers=None, **typed):
        return self.client.post(self.action, self.fields | typed, headers=headers, follow=True)
