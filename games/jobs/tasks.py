from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from .asking import send
from .leases import unclaimed
from .models import Queue, Receipt
from .pulses import is_alive

_OVERDUE = timedelta(seconds=10)
_MOST_AT_ONCE = 20
#: As long as the limits count a charge.
_RECEIPTS_KEPT = timedelta(hours=1)


@shared_task
def sweep() -> None:
    """Send for work whose message was lost or whose worker died. No broker does both in time."""
    for queue in filter(is_alive, Queue.values):
        overdue = unclaimed(queue).exclude(sent_at__gt=timezone.now() - _OVERDUE)
        for job in overdue[:_MOST_AT_ONCE]:
            send(job)
    Receipt.objects.filter(created_at__lt=timezone.now() - _RECEIPTS_KEPT).delete()
