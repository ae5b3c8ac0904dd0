"""The type of a request that has passed django-htmx's middleware, as that library advises."""

from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails


class HtmxRequest(HttpRequest):
    #: True if a page's script asks, and wants a fragment rather than a page.
    htmx: HtmxDetails
