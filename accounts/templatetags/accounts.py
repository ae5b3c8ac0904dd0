from uuid import UUID

from django import template
from django.conf import settings
from django.utils.html import format_html

from ..outbox import progress
from ..unsent import SHOWN_TO, account_mark

register = template.Library()


@register.simple_tag
def sends_mail() -> bool:
    return settings.SENDS_MAIL


@register.inclusion_tag("accounts/_mail.html")
def mail_progress(mail_id: UUID | str | None) -> dict[str, object]:
    return {"mail_id": mail_id, "progress": progress(mail_id)}


@register.simple_tag(takes_context=True)
def shown_to(context: template.RequestContext) -> str:
    """For a form that guests can send too: it is then held back if its account has logged out."""
    mark = account_mark(context.request)
    return format_html('<input type="hidden" name="{}" value="{}">', SHOWN_TO, mark)
