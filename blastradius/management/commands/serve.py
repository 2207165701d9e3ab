from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command

from blastradius import serving


class Command(BaseCommand):
    help = "Bring the database up to date, then serve the site until stopped."

    def add_arguments(self, parser: ArgumentParser) -> None:
        serving.add_address_arguments(parser)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        from daphne.endpoints import build_endpoint_description_strings
        from daphne.server import Server

        from blastradius.asgi import application

        call_command("migrate", verbosity=0)
        address = settings.PUBLIC_URL or f"http://{serving.reachable_hosts(host)[0]}:{port}"
        self.stdout.write(f"BLAST RADIUS is at {address}")
        endpoints = build_endpoint_description_strings(host=host, port=port)
        Server(application, endpoints=endpoints, websocket_timeout=-1).run()
