import socket
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.jobs.pulses import alive
from solitaire.services import ROLES, WEB, web_status


class Command(BaseCommand):
    help = "A container's health check: succeeds if this host's process of that role is well."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("role", choices=ROLES)
        parser.add_argument("--host", default="127.0.0.1", help="for web: its address")
        parser.add_argument("--port", type=int, default=8000, help="for web: its port")

    def handle(self, *args: Any, role: str, host: str, port: int, **options: Any) -> None:
        if role == WEB:
            if web_status(host, port) != 200:
                raise CommandError(f"No healthy web process at {host} port {port}.")
        elif not alive().filter(role=role, process__startswith=f"{socket.gethostname()}:").exists():
            raise CommandError(f"No healthy {role} process on this host.")
