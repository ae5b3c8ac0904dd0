"""A game and its record. Players' data lives in this format: change it only by migration."""

import uuid

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games.fields import Grade, OfVariant
from games.rules import Position, SendHome, decode


class Status(models.TextChoices):
    PLAYING = "playing", _("Unfinished")
    WON = "won", _("Won")
    ABANDONED = "abandoned", _("Given up")
    #: Over by its mode's own terms, as when a puzzle's moves run out. The mode keeps the result.
    ENDED = "ended", _("Over")


class Origin(models.TextChoices):
    """The origins of this app's own modes. Other apps' modes bring theirs."""

    POOL = "pool", _("Winnable deal")
    NUMBER = "number", _("Numbered deal")
    #: A pasted board, or a position taken from a review.
    PRACTICE = "practice", _("Practice")


class Compaction(models.TextChoices):
    NOT_YET = ""
    DONE = "done"
    #: The moves do not replay to the stored positions, so the game keeps its rows.
    REFUSED = "refused"


class Game(OfVariant):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="games", db_index=False)
    #: Names the game's mode. Ask `modes.mode_of(game)` rather than reading it.
    origin = models.CharField(max_length=12)
    deal = models.PositiveIntegerField(null=True, blank=True)
    grade = models.CharField(max_length=8, choices=Grade, blank=True)
    #: Positions are in the form of games/rules/storage.py.
    start = models.TextField()

    #: Grows with every change of the position; each write names the version that it saw.
    version = models.PositiveIntegerField(default=0)
    #: The keys of recent changes, by which a re-sent request is recognised. See keys.py.
    last_key = models.TextField(blank=True)
    status = models.CharField(max_length=12, choices=Status, default=Status.PLAYING)
    #: The action that the table shows, 0 for the start. `board` and `held` are copied from it.
    head = models.PositiveIntegerField(default=0)
    board = models.TextField()
    held = models.CharField(max_length=120, blank=True)
    #: Copied from that action too. Ask `Record` for the score.
    tally = models.CharField(max_length=40, blank=True, default="", db_default="")
    action_count = models.PositiveIntegerField(default=0)
    move_count = models.PositiveIntegerField(default=0)
    #: 1 if the first action is the table's own, which sent cards home from the deal; otherwise 0.
    opening = models.PositiveSmallIntegerField(default=0, db_default=0)
    #: Right after a Restart at the table: the action to which Undo goes back.
    before_restart = models.PositiveIntegerField(null=True, blank=True)

    #: The hint on show: its move, then those with which its line goes on to send cards home.
    hint = models.TextField(blank=True)
    helped = models.BooleanField(default=False)
    #: These two are for a mode in which players compete, and only the game's mode reads them.
    ranked = models.BooleanField(default=False)
    closes_at = models.DateTimeField(null=True, blank=True)

    #: Time played up to `clock_at`, which is empty while the clock stands still.
    clock_ms = models.PositiveBigIntegerField(default=0)
    clock_at = models.DateTimeField(null=True, blank=True)
    paused = models.BooleanField(default=False)
    #: What the windows that show this game last reported, as clock.py keeps it.
    windows = models.JSONField(null=True, blank=True)

    created_at = models.DateTimeField(default=timezone.now)
    #: The first move. A game without one counts for nothing.
    started_at = models.DateTimeField(null=True, blank=True)
    updated_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)
    compaction = models.CharField(
        max_length=8, choices=Compaction, blank=True, default="", db_default=""
    )

    class Meta:
        # No index holds a column that an ordinary move changes, so a move rewrites no index.
        indexes = [
            models.Index(fields=["player", "-created_at"], name="game_by_player"),
            models.Index(fields=["variant", "deal"], name="game_by_deal"),
            models.Index(fields=["created_at"], condition=Q(started_at=None), name="game_unplayed"),
            models.Index(
                fields=["finished_at"],
                condition=Q(finished_at__isnull=False, compaction=""),
                name="game_to_compact",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.rules.name} {self.deal or self.origin}"

    def get_absolute_url(self) -> str:
        return reverse("play:game", args=[self.pk])

    @property
    def position(self) -> Position:
        return decode(self.rules, self.board)

    @property
    def start_position(self) -> Position:
        return decode(self.rules, self.start)

    @property
    def is_over(self) -> bool:
        return self.status != Status.PLAYING

    @property
    def is_at_deal(self) -> bool:
        """Whether none of the player's own moves stands."""
        return self.head <= self.opening

    @property
    def can_undo(self) -> bool:
        return not self.is_over and (not self.is_at_deal or self.before_restart is not None)

    @property
    def can_redo(self) -> bool:
        # The newest action always lies ahead on the branch that the table is on.
        return self.head < self.action_count and not self.is_over

    @property
    def send_home(self) -> SendHome:
        return SendHome(self.player.preferences.send_home.get(self.variant, self.rules.send_home))


class Action(models.Model):
    """One action of the player with all that followed from it. Read it through `Record`."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="actions", db_index=False)
    number = models.PositiveIntegerField()
    #: The action that this one was played after, 0 for the start. Undo makes the record a tree.
    parent = models.PositiveIntegerField()
    moves = models.TextField()
    #: The position after it, and the piles whose top card was taken back and stays down.
    board = models.TextField()
    held = models.CharField(max_length=120, blank=True)
    #: The points of the line up to here, as tallies.py writes them. Blank in most games.
    tally = models.CharField(max_length=40, blank=True, default="", db_default="")
    clock_ms = models.PositiveBigIntegerField()
    helped = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="numbered_actions")]

    def __str__(self) -> str:
        return f"{self.number}. {self.moves}"


class PackedActions(models.Model):
    """All the actions of a finished game, in place of their rows. packing.py has the form."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True)
    data = models.BinaryField()

    def __str__(self) -> str:
        return f"Actions of {self.game}"


class Plan(models.Model):
    """The winning line that an unfinished game's hints follow."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True)
    start = models.TextField()
    line = models.TextField()

    def __str__(self) -> str:
        return f"Plan for {self.game}"
