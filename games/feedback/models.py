from datetime import date

from django.db import models
from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from accounts.models import Player, User
from games.daily.models import Attempt
from games.fields import variant_choices
from games.play.models import Game
from games.rules import format_board


def daily_day(game: Game) -> date | None:
    """The day of the daily board that this is a game of, if it is one."""
    return Attempt.objects.filter(game=game).values_list("board__day", flat=True).first()


class Message(models.Model):
    """What a visitor sent through the contact form."""

    text = models.TextField(_("message"))
    reply_to = models.EmailField(_("reply to"), blank=True)
    browser = models.CharField(_("browser"), max_length=300, blank=True)
    created_at = models.DateTimeField(_("sent"), default=timezone.now)
    handled = models.BooleanField(_("handled"), default=False)
    #: A digest of the form as it was sent, so that sending it twice stores one message.
    form_digest = models.UUIDField(null=True, unique=True, editable=False)

    # A message outlives a guest who is cleared away, but goes with a deleted account.
    player = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True)
    user = models.ForeignKey(User, models.CASCADE, null=True, blank=True)

    game = models.ForeignKey(Game, models.SET_NULL, null=True, blank=True)
    variant = models.CharField(_("game"), max_length=32, choices=variant_choices, blank=True)
    deal = models.PositiveIntegerField(_("deal"), null=True, blank=True)
    #: A daily board has no deal number, and is known by its day.
    day = models.DateField(_("daily board of"), null=True, blank=True)
    version = models.PositiveIntegerField(_("version"), null=True, blank=True)
    #: As it stood when the message was sent. It holds the hidden cards, so only staff see it.
    board = models.TextField(blank=True)

    class Meta:
        indexes = [models.Index(fields=["handled", "-id"], name="message_inbox")]

    def __str__(self) -> str:
        return Truncator(self.text).chars(80)

    def attach(self, game: Game) -> None:
        self.game, self.variant, self.deal = game, game.variant, game.deal
        self.day = daily_day(game)
        self.version, self.board = game.version, format_board(game.position)
