import os
import socket
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connections

from solitaire.launcher import Supervisor
from solitaire.services import ROLES, WEB, add_web_arguments, command, web_environment, web_status

_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


class Command(BaseCommand):
    help = "Bootstrap, then run the site, both workers and the schedule until Ctrl-C."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_web_arguments(parser)

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        address = _free_address(host, port)
        call_command("bootstrap", verbosity=0, skip_checks=False)
        call_command("collectstatic", interactive=False, verbosity=0)
        connections.close_all()

        local = _EVERY_ADDRESS.get(address, host)
        name = f"[{local}]" if ":" in local else local
        hosts = ["*"] if address in _EVERY_ADDRESS else [*settings.ALLOWED_HOSTS, name]
        children = {role: command(role, host=address, port=port, workers=workers) for role in ROLES}
        env = {"SOLITAIRE_HOSTS": ",".join(hosts), **os.environ}
        with Supervisor(env | web_environment(port=port, workers=workers)) as supervisor:
            # The site starts alone, so that compiling the kernels does not hold up the first page.
            supervisor.start(WEB, children.pop(WEB))
            while web_status(local, port) is None:
                if not supervisor.watch():
                    return
            for role, arguments in children.items():
                supervisor.start(role, arguments)
            self.stdout.write(f"Solitaire is at http://{name}:{port}/ (Ctrl-C stops it)")
            self.stdout.write(f"Its data is in {settings.DATA_DIR}")
            self.stdout.flush()
            while supervisor.watch():
                pass


def _free_address(host: str, port: int) -> str:
    # Otherwise the web process would fail and restart for ever, while another `serve` answered.
    if not 0 < port < 2**16:
        raise CommandError(f"--port must be from 1 to 65535, not {port}.")
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        takes_both = address[0] == "::" and socket.has_dualstack_ipv6()
        with socket.create_server((host, port), family=family, dualstack_ipv6=takes_both):
            return str(address[0])
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise CommandError(
            f"Cannot listen on {host} port {port}: {cause}. Choose another with --host or --port."
        ) from None
