import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.fields


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("play", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Board",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "variant",
                    models.CharField(
                        choices=games.fields.variant_choices, max_length=32, verbose_name="game"
                    ),
                ),
                ("line", models.TextField(verbose_name="winning line")),
                (
                    "grade",
                    models.CharField(
                        blank=True,
                        choices=[("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard")],
                        max_length=8,
                    ),
                ),
                (
                    "positions",
                    models.PositiveIntegerField(
                        blank=True, null=True, verbose_name="positions searched"
                    ),
                ),
                ("seconds", models.FloatField(blank=True, null=True, verbose_name="search time")),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("day", models.DateField()),
                ("cards", models.TextField()),
            ],
            options={
                "verbose_name": "daily board",
                "constraints": [
                    models.UniqueConstraint(fields=("day", "variant"), name="one_board_a_day")
                ],
            },
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("on_the_day", models.BooleanField()),
                ("won_at", models.DateTimeField(blank=True, null=True)),
                ("clock_ms", models.PositiveBigIntegerField(blank=True, null=True)),
                ("moves", models.PositiveIntegerField(blank=True, null=True)),
                ("assisted", models.BooleanField(default=False)),
                (
                    "hidden",
                    models.BooleanField(default=False, verbose_name="hidden from the leaderboards"),
                ),
                ("by_time", models.BigIntegerField(editable=False, null=True)),
                ("by_moves", models.BigIntegerField(editable=False, null=True)),
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempt",
                        to="play.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to="accounts.player",
                    ),
                ),
                (
                    "board",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="attempts",
                        to="daily.board",
                    ),
                ),
            ],
            options={
                "verbose_name": "result",
                "indexes": [
                    models.Index(
                        condition=models.Q(("hidden", False), ("won_at__isnull", False)),
                        fields=["board", "by_time", "id"],
                        name="fastest",
                    ),
                    models.Index(
                        condition=models.Q(("hidden", False), ("won_at__isnull", False)),
                        fields=["board", "by_moves", "id"],
                        name="shortest",
                    ),
                ],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("on_the_day", True)),
                        fields=("board", "player"),
                        name="one_ranked_attempt",
                    )
                ],
            },
        ),
    ]
