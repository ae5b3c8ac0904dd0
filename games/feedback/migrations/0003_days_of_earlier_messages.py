"""Names the daily board in the messages that were sent from one."""

from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def fill_days(apps: Any, schema_editor: Any) -> None:
    attempts = apps.get_model("daily", "Attempt").objects.filter(game=OuterRef("game"))
    messages = apps.get_model("feedback", "Message").objects.exclude(game=None)
    messages.update(day=Subquery(attempts.values("board__day")))


class Migration(migrations.Migration):
    dependencies = [("feedback", "0002_day_and_form_digest"), ("daily", "0001_initial")]

    operations = [migrations.RunPython(fill_days, migrations.RunPython.noop)]
