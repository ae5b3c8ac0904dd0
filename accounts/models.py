"""Who plays: a Player is a guest until a User signs in as it."""

import secrets
import uuid
from datetime import datetime, timedelta
from typing import Any, ClassVar

from allauth.account.models import EmailAddress
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from .names import LONGEST, NameKeyField, name_key, tidy_name, validate_name
from .preferences import Preferences

NAME_TAKEN = _("That name, or one that looks like it, is taken.")


class UserManager(BaseUserManager["User"]):
    def create_user(self, email: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(email=email.lower(), **fields)
        user.set_password(password)
        user.save()
        return user

    def create_superuser(self, email: str, password: str | None = None, **fields: Any) -> "User":
        self.model(email=email, **fields).full_clean(exclude=["password"])
        with transaction.atomic():
            user = self.create_user(email, password, is_staff=True, is_superuser=True, **fields)
            # Whoever runs the command vouches for the address, and must get in without mail.
            EmailAddress.objects.create(user=user, email=user.email, primary=True, verified=True)
        return user

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(email=(username or "").lower())


class User(AbstractBaseUser, PermissionsMixin):
    email = models.EmailField(_("email address"), unique=True)
    public_name = models.CharField(_("public name"), max_length=LONGEST, validators=[validate_name])
    name_key = NameKeyField(unique=True, editable=False)
    name_hidden = models.BooleanField(_("name hidden from leaderboards"), default=False)
    profile_open = models.BooleanField(_("profile open"), default=False, db_default=False)
    #: A language's code, or "auto". Empty until they choose.
    language = models.CharField(max_length=16, blank=True, default="", db_default="")
    is_staff = models.BooleanField(_("staff"), default=False)
    is_active = models.BooleanField(_("active"), default=True)
    date_joined = models.DateTimeField(_("date joined"), default=timezone.now)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "email"
    EMAIL_FIELD = "email"
    REQUIRED_FIELDS = ["public_name"]

    class Meta:
        # For the admin panel's filters, which pick a few rows out of very many.
        indexes = [
            models.Index(fields=["id"], condition=models.Q(name_hidden=True), name="hidden_users"),
            models.Index(fields=["id"], condition=models.Q(is_staff=True), name="staff_users"),
        ]

    def __str__(self) -> str:
        return self.public_name

    def save(self, **options: Any) -> None:
        if self._state.adding:
            super().save(**options)
            return
        with transaction.atomic():
            # Django keeps a new password here until it is saved.
            if getattr(self, "_password", None) is not None:
                self.waiting_changes().delete()
            # Otherwise Django would insert the row again if the account has just been deleted.
            super().save(**options | {"force_update": True})

    def clean(self) -> None:
        self.email = self.email.lower()
        self.public_name = tidy_name(self.public_name)
        if self.rivals(self.public_name).exists():
            raise ValidationError({"public_name": NAME_TAKEN})

    @property
    def shown_name(self) -> str:
        """What other players see."""
        return str(_("(name hidden)")) if self.name_hidden else self.public_name

    @property
    def profile_url(self) -> str:
        """Empty unless others may see it."""
        is_open = self.profile_open and self.is_active and not self.name_hidden
        return reverse("profiles:profile", args=[self.pk]) if is_open else ""

    def rename(self, name: str) -> None:
        self.public_name = name
        self.save(update_fields=["public_name", "name_key"])

    def waiting_changes(self) -> models.QuerySet[EmailAddress]:
        """The addresses that the user has asked to change to, and not confirmed."""
        unconfirmed: models.QuerySet[EmailAddress] = EmailAddress.objects.filter(
            user=self, verified=False
        )
        return unconfirmed.exclude(email=self.email)

    def rivals(self, name: str) -> models.QuerySet["User"]:
        """The other users whose name would pass for this one."""
        return User.objects.filter(name_key=name_key(name)).exclude(pk=self.pk)


class Player(models.Model):
    user = models.OneToOneField(User, models.CASCADE, null=True, blank=True)
    stored_preferences = models.JSONField(default=dict, blank=True)
    #: The slugs of the games that they last sat down to, the latest first. Lists show them early.
    recent_games = models.TextField(blank=True, default="", db_default="")
    created_at = models.DateTimeField(default=timezone.now)
    #: Kept to the day, so that a visit seldom costs a write.
    last_seen = models.DateField(default=timezone.localdate, db_index=True)

    def __str__(self) -> str:
        return str(self.user) if self.user else f"Guest {self.pk}"

    @property
    def preferences(self) -> Preferences:
        return Preferences.from_stored(self.stored_preferences)

    def lock(self) -> None:
        """Until the transaction ends, others that ask wait. On SQLite each already runs alone."""
        Player.objects.select_for_update(no_key=True).get(pk=self.pk)

    def prefer(self, **choices: Any) -> None:
        defaults = Preferences()
        merged = {**self.stored_preferences, **choices}
        self.stored_preferences = {
            name: value for name, value in merged.items() if value != getattr(defaults, name, None)
        }
        self.save(update_fields=["stored_preferences"])


class DeletedPlayer(models.Model):
    """Marks a player whose account is deleted, until a worker has erased their games."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True)

    def __str__(self) -> str:
        return f"Deleted player {self.pk}"


def new_invitation_token() -> str:
    return secrets.token_urlsafe(16)


def in_two_weeks() -> datetime:
    return timezone.now() + timedelta(days=14)


class Invitation(models.Model):
    """A link by which people can sign up, where nobody else can."""

    token = models.CharField(max_length=32, unique=True, default=new_invitation_token)
    note = models.CharField(_("for whom"), max_length=100, help_text=_("Only staff see this."))
    places = models.PositiveSmallIntegerField(
        _("places"),
        default=1,
        validators=[MinValueValidator(1), MaxValueValidator(500)],
        help_text=_("How many people may sign up with it, from 1 to 500."),
    )
    expires_at = models.DateTimeField(_("works until"), default=in_two_weeks)

    def __str__(self) -> str:
        return f"Invitation {self.pk}"

    @property
    def places_left(self) -> int:
        return max(self.places - self.acceptances.count(), 0)


class Acceptance(models.Model):
    invitation = models.ForeignKey(Invitation, models.CASCADE, related_name="acceptances")
    user = models.OneToOneField(User, models.CASCADE, primary_key=True)

    def __str__(self) -> str:
        return f"Acceptance {self.pk}"


class Token(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(_("name"), max_length=40)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(default=timezone.now)
    #: Kept to the day, so that a call seldom costs a write.
    last_used = models.DateField(null=True, blank=True)

    def __str__(self) -> str:
        return self.name


class Mail(models.Model):
    """A mail for a worker to send. Once it is sent or given up, only that outcome is kept."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(User, models.CASCADE, null=True, blank=True)
    #: The address that its link confirms. Cancelling or correcting that withdraws the mail.
    address = models.ForeignKey(EmailAddress, models.CASCADE, null=True, blank=True)
    to = models.TextField(blank=True)
    subject = models.TextField(blank=True)
    body = models.TextField(blank=True)

    sent = models.BooleanField(default=False)
    failures = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    #: When a worker should next take it. Empty once it is sent or given up.
    due_at = models.DateTimeField(null=True, blank=True, db_index=True)
    #: When a worker last had it in hand.
    tried_at = models.DateTimeField(null=True, blank=True, db_index=True)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Mail {self.pk}"


class Tally(models.Model):
    """Uses of one limit by one player or address, in one window of time."""

    key = models.CharField(primary_key=True, max_length=120)
    count = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.key}: {self.count}"
