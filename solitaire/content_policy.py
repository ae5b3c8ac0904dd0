"""The Content-Security-Policy header, which is the same for every answer."""

from csp.constants import HEADER
from csp.utils import build_policy
from django.conf import settings
from django.http import HttpRequest, HttpResponse

from .errors import View


def content_policy_middleware(get_response: View) -> View:
    """django-csp's own builds it again for each request, at a twentieth of a move's cost."""
    policy = build_policy()

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Django's debugging pages have inline styles.
        if not (settings.DEBUG and response.status_code in (404, 500)):
            response.setdefault(HEADER, policy)
        return response

    return middleware
