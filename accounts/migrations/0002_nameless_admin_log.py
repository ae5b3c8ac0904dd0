"""Takes names, addresses and the text of messages out of the admin panel's log."""

import json
from typing import Any

from django.db import migrations

KINDS = {
    ("accounts", "user"): "User",
    ("daily", "attempt"): "Result",
    ("feedback", "message"): "Message",
}


def without_quotes(message: str) -> str:
    """Django's description of a change, with the fields that changed and nothing else."""
    try:
        parts = json.loads(message)
    except ValueError:
        return message
    fields = [name for part in parts for name in part.get("changed", {}).get("fields", [])]
    return json.dumps([{"changed": {"fields": fields}}] if fields else [])


def number_the_entries(apps: Any, schema_editor: Any) -> None:
    log = apps.get_model("admin", "LogEntry").objects
    for (app, model), kind in KINDS.items():
        entries = list(log.filter(content_type__app_label=app, content_type__model=model))
        for entry in entries:
            entry.object_repr = f"{kind} {entry.object_id}"
            entry.change_message = without_quotes(entry.change_message)
        log.bulk_update(entries, ["object_repr", "change_message"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("contenttypes", "0002_remove_content_type_name"),
    ]

    operations = [migrations.RunPython(number_the_entries, migrations.RunPython.noop)]
