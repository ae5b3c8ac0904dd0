import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.fields


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "variant",
                    models.CharField(
                        choices=games.fields.variant_choices, max_length=32, verbose_name="game"
                    ),
                ),
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "origin",
                    models.CharField(
                        choices=[
                            ("pool", "Winnable deal"),
                            ("number", "Numbered deal"),
                            ("daily", "Daily board"),
                            ("practice", "Practice"),
                        ],
                        max_length=12,
                    ),
                ),
                ("deal", models.PositiveIntegerField(blank=True, null=True)),
                (
                    "grade",
                    models.CharField(
                        blank=True,
                        choices=[("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard")],
                        max_length=8,
                    ),
                ),
                ("start", models.TextField()),
                ("version", models.PositiveIntegerField(default=0)),
                ("last_key", models.CharField(blank=True, max_length=40)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("playing", "Unfinished"),
                            ("won", "Won"),
                            ("abandoned", "Given up"),
                        ],
                        default="playing",
                        max_length=12,
                    ),
                ),
                ("head", models.PositiveIntegerField(default=0)),
                ("board", models.TextField()),
                ("held", models.CharField(blank=True, max_length=120)),
                ("action_count", models.PositiveIntegerField(default=0)),
                ("move_count", models.PositiveIntegerField(default=0)),
                ("hint", models.TextField(blank=True)),
                ("helped", models.BooleanField(default=False)),
                ("ranked", models.BooleanField(default=False)),
                ("closes_at", models.DateTimeField(blank=True, null=True)),
                ("clock_ms", models.PositiveBigIntegerField(default=0)),
                ("clock_at", models.DateTimeField(blank=True, null=True)),
                ("paused", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("started_at", models.DateTimeField(blank=True, null=True)),
                ("updated_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="games",
                        to="accounts.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Plan",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="play.game",
                    ),
                ),
                ("start", models.TextField()),
                ("line", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="Action",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("parent", models.PositiveIntegerField()),
                ("moves", models.TextField()),
                ("board", models.TextField()),
                ("held", models.CharField(blank=True, max_length=120)),
                ("clock_ms", models.PositiveBigIntegerField()),
                ("helped", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="actions",
                        to="play.game",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["player", "-created_at"], name="game_by_player"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["variant", "deal"], name="game_by_deal"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("started_at", None)),
                fields=["created_at"],
                name="game_unplayed",
            ),
        ),
        migrations.AddConstraint(
            model_name="action",
            constraint=models.UniqueConstraint(fields=("game", "number"), name="numbered_actions"),
        ),
    ]
