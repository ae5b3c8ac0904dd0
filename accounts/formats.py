"""Dates and numbers as people write them. Every template has these filters."""

from datetime import date

from django import template
from django.conf import settings
from django.contrib.humanize.templatetags.humanize import apnumber
from django.template import defaultfilters
from django.utils.translation import get_language, gettext, pgettext

register = template.Library()
#: The context under which the catalogues hold formats such as "j F Y".
DATE_FORMAT = "date format"


@register.filter("date", expects_localtime=True)
def date_text(moment: date | None, english_format: str = "") -> str:
    """In place of Django's filter: the order and the punctuation follow the language too."""
    return defaultfilters.date(moment, english_format and pgettext(DATE_FORMAT, english_format))


@register.filter
def percent(number: object) -> str:
    # Translators: A percentage. %% is the sign.
    return gettext("%(number)s%%") % {"number": number}


def spelled(number: int | None) -> str:
    """A small number as an English word. Elsewhere it stays a figure, which has no gender."""
    return str(apnumber(number) if get_language() == settings.LANGUAGE_CODE else number)
