"""Logging in through another site."""

import logging
from typing import Any

from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from django.shortcuts import render

logger = logging.getLogger(__name__)


class SocialAdapter(DefaultSocialAccountAdapter):
    def get_requests_session(self) -> Any:
        """allauth lets the error through when it cannot fetch an OpenID Connect configuration."""
        session = super().get_requests_session()
        send = session.request

        def send_or_explain(*args: Any, **kwargs: Any) -> Any:
            try:
                return send(*args, **kwargs)
            except OSError as error:
                logger.error("A login provider did not answer: %s", type(error).__name__)
                page = render(self.request, "socialaccount/authentication_error.html", status=503)
                raise ImmediateHttpResponse(page) from None

        session.request = send_or_explain
        return session
