from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("daily", "0001_initial")]

    operations = [
        migrations.CreateModel(
            name="Period",
            fields=[
                ("day", models.DateField(primary_key=True, serialize=False)),
                ("opens_at", models.DateTimeField()),
                ("ends_at", models.DateTimeField(db_index=True)),
                ("closes_at", models.DateTimeField(db_index=True)),
            ],
            options={"default_permissions": ()},
        ),
    ]
