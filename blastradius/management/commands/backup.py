from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from blastradius import database
from blastradius.backups.format import BackupError
from blastradius.backups.writing import write_backup


class Command(BaseCommand):
    help = "Write everything to one file. Games can go on meanwhile."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        database.check_reachable()
        try:
            manifest = write_backup(file)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        except BackupError as error:
            raise CommandError(error) from None
        self.stdout.write(f"Wrote {file}, {manifest.summary()}.")
