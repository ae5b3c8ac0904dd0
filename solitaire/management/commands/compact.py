from collections import Counter
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import Error
from django.utils import timezone

from games.play.compacting import compact_games
from games.play.models import Compaction, Game


class Command(BaseCommand):
    help = "Compact every finished game now. Safe while the site runs, and safe to stop."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        done: Counter[Compaction | None] = Counter()
        try:
            # They may have been mended since.
            Game.objects.filter(compaction=Compaction.REFUSED).update(compaction=Compaction.NOT_YET)
            done.update(compact_games(finished_before=timezone.now()))
        except KeyboardInterrupt:
            raise CommandError("Stopped. Run it again to go on.", returncode=130) from None
        except Error as error:
            cause = str(error).splitlines()[0]
            raise CommandError(f"The database failed: {cause}. Has `bootstrap` run?") from None
        finally:
            self.stdout.write(f"Games compacted: {done[Compaction.DONE]}.")
        if refused := done[Compaction.REFUSED]:
            raise CommandError(f"Games left whole, since they do not replay: {refused}.")
