from typing import Any

from django import template
from django.utils.translation import get_language

from ..addresses import alternates, is_guide

register = template.Library()


@register.simple_tag(takes_context=True)
def guide_addresses(context: template.Context) -> dict[str, Any]:
    """Empty on any page but a guide."""
    request = context.get("request")
    if request is None or not is_guide(request.resolver_match):
        return {}
    found = {
        code: request.build_absolute_uri(path) for code, path in alternates(request.path).items()
    }
    return {"alternates": found, "canonical": found.get(get_language(), found["en"])}
