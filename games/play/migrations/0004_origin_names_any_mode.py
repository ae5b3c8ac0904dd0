from django.db import migrations, models


class Migration(migrations.Migration):
    """Drops the list of choices, so that a new mode needs no migration. No table changes."""

    dependencies = [("play", "0003_packed_actions")]

    operations = [
        migrations.AlterField(
            model_name="game", name="origin", field=models.CharField(max_length=12)
        ),
    ]
