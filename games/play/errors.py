from django.utils.translation import gettext as _

from games.errors import RefusedError


class StaleError(RefusedError):
    """The request was made for a position that has changed since."""

    status = 409
    code = "stale_version"

    def __init__(self) -> None:
        super().__init__(
            _("This game has moved on since you last saw it; here is the current board.")
        )


class NotAllowedError(RefusedError):
    """A mode does not allow this, or not yet."""

    status = 403
    code = "not_allowed"


class ConsentNeededError(RefusedError):
    """Help has a cost in this game, to which the player has not agreed."""

    status = 403
    code = "consent_needed"


class PoolEmptyError(Exception):
    """No proved deal is at hand. If `coming`, one is being proved: ask again in a moment."""

    def __init__(self, *, coming: bool) -> None:
        super().__init__()
        self.coming = coming
        self.detail = (
            _("The solver is proving a winnable deal for you.")
            if coming
            else _("There is no proved deal at hand, and no solver is running to prove one.")
        )
