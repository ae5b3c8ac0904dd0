"""Everything that the site holds about an account, as one JSON document."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict

from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.core.exceptions import PermissionDenied
from django.core.serializers.json import DjangoJSONEncoder
from django.utils import timezone

from . import hooks
from .models import Player, User


class PartlyWritten(Mapping[str, object]):
    """A record of which some values are JSON text already, and are parsed only if asked for."""

    def __init__(self, plain: Mapping[str, object], **written: str) -> None:
        self.plain, self.written = plain, written

    def __getitem__(self, key: str) -> object:
        return json.loads(self.written[key]) if key in self.written else self.plain[key]

    def __iter__(self) -> Iterator[str]:
        return iter([*self.plain, *self.written])

    def __len__(self) -> int:
        return len(self.plain) + len(self.written)


def export_json(user: User, player: Player) -> Iterator[str]:
    """In pieces, a record to a line, so that years of games need never be in memory at once."""
    yield f'{{"exported_at": {_dump(timezone.now())},\n"account": {_dump(_account(user))}'
    yield f',\n"settings": {_dump(asdict(player.preferences))}'
    for section, exporter in hooks.exporters.items():
        yield f",\n{_dump(section)}: ["
        for index, record in enumerate(exporter(player)):
            yield f"{',' if index else ''}\n{_record(record)}"
        yield "]"
    if not User.objects.filter(pk=user.pk).exists():
        # Its games are being erased, and a file that lacks some must not look whole.
        raise PermissionDenied("The account was deleted during its export.")
    yield "}\n"


def _account(user: User) -> dict[str, object]:
    addresses = EmailAddress.objects.filter(user=user)
    connections = SocialAccount.objects.filter(user=user)
    return {
        "email": user.email,
        "public_name": user.public_name,
        "name_hidden": user.name_hidden,
        "profile_open": user.profile_open,
        "language": user.language,
        "date_joined": user.date_joined,
        "last_login": user.last_login,
        "email_addresses": list(addresses.values("email", "verified", "primary")),
        "connections": list(connections.values("provider", "uid", "date_joined", "extra_data")),
        "tokens": list(user.tokens.values("name", "created_at", "last_used")),
    }


def _record(record: Mapping[str, object]) -> str:
    if not isinstance(record, PartlyWritten):
        return _dump(dict(record))
    rest = "".join(f", {_dump(key)}: {text}" for key, text in record.written.items())
    return f"{_dump(record.plain).removesuffix('}')}{rest}}}"


def _dump(value: object) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False)
