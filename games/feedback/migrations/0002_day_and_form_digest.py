from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("feedback", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="message",
            name="day",
            field=models.DateField(blank=True, null=True, verbose_name="daily board of"),
        ),
        migrations.AddField(
            model_name="message",
            name="form_digest",
            field=models.UUIDField(editable=False, null=True, unique=True),
        ),
    ]
