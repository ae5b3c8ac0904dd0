from django.contrib.auth.management.commands import createsuperuser
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.executor import MigrationExecutor


class Command(createsuperuser.Command):
    def check_migrations(self) -> None:
        """Django would only warn, take the answers, and then fail on a missing table."""
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            raise CommandError("The database is not ready. Run `solitaire bootstrap` first.")
