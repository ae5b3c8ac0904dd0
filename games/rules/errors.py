"""Refusals that carry a reason fit to show to a player."""


def gettext_noop(message: str) -> str:
    """Mark text for translation. The site translates it; this package stays free of Django."""
    return message


class Counted(str):
    """The English form that suits a number, with what the site needs to find another language's."""

    forms: tuple[str, str, int]


def ngettext_noop(singular: str, plural: str, number: int) -> Counted:
    message = Counted(singular if number == 1 else plural)
    message.forms = singular, plural, number
    return message


class RulesError(ValueError):
    def __init__(self, template: str, **params: object) -> None:
        super().__init__(template % params if params else template)
        self.template = template
        self.params = params


class NotationError(RulesError):
    """Text that is not a card, pile, move, deal number or game."""


class IllegalMoveError(RulesError):
    """A well-formed move that the rules forbid."""


class BoardError(RulesError):
    """A typed board that is wrong or ambiguous."""

    @property
    def line(self) -> int | None:
        """The line that the message names, counted from 1."""
        line = self.params.get("line")
        return line if isinstance(line, int) else None


class OtherGameError(BoardError):
    """A board that is wrong for the game asked for, and right for others."""

    def __init__(self, cause: BoardError, games: dict[str, str]) -> None:
        super().__init__(
            # Translators: cause is a whole sentence, and games a list of names.
            gettext_noop("%(cause)s The board fits %(games)s."),
            cause=cause,
            games=joined(list(games.values())),
            line=cause.line,
        )
        self.cause = cause
        #: The name of each game, by its slug.
        self.games = games


def joined(names: list[str]) -> str:
    # Some names have a comma of their own.
    return ("; " if "," in "".join(names) else ", ").join(names)


def excerpt(text: str, limit: int = 24) -> str:
    """Bad input, made short and printable enough to quote in a one-line message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:limit])
    return shown + "…" if len(text) > limit else shown
