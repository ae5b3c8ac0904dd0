from django import template
from django.utils.formats import localize
from django.utils.translation import gettext as _

register = template.Library()


@register.filter
def with_percent_sign(number: object) -> str:
    """Several languages put a space before the sign."""
    return _("%(number)s%%") % {"number": localize(number)}
