from typing import Any

from django import template
from django.conf import settings
from django.http import HttpRequest

from ..languages import AUTO, account_choice, browser_choice

register = template.Library()


@register.simple_tag(takes_context=True)
def language_chooser(context: template.Context) -> dict[str, Any]:
    """What a chooser shows. With no request, as on an error page, the choice is not known."""
    request: HttpRequest | None = context.get("request")
    if request is None:
        return {"languages": settings.LANGUAGES, "choice": "", "next": ""}
    choice = account_choice(getattr(request, "user", None)) or browser_choice(request) or AUTO
    # The address that a form was sent to may have no page, so go back to where the form was.
    is_answer = request.method == "POST"
    back = request.headers.get("Referer", "/") if is_answer else request.get_full_path()
    return {"languages": settings.LANGUAGES, "choice": choice, "next": back}
