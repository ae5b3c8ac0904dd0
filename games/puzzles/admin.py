from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.admin_tools import ReadOnlyAdmin, draw_board
from games.rules.goals import parse_goal

from . import supply
from .models import Puzzle, Supply
from .themes import Theme
from .words import goal_text


class ThemeFilter(admin.SimpleListFilter):
    title = _("theme")
    parameter_name = "theme"

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
        return [(theme.value, str(theme.label)) for theme in Theme]

    def queryset(self, request: HttpRequest, puzzles: QuerySet[Puzzle]) -> QuerySet[Puzzle]:
        return puzzles.filter(themes__contains=self.value() or "")


@admin.register(Puzzle)
class PuzzleAdmin(ReadOnlyAdmin):
    actions = ["retire", "restore"]
    list_display = ["__str__", "variant", "task", "level", "tried", "share_solved", "retired_at"]
    list_filter = [
        ("variant", admin.AllValuesFieldListFilter),
        ThemeFilter,
        ("retired_at", admin.EmptyFieldListFilter),
    ]
    search_fields = ["id__exact"]
    search_help_text = _("A puzzle's number")
    fields = [
        *("board", "task", "solution", "themes", "level", "tried", "share_solved"),
        *("deal", "before", "after", "created_at", "retired_at"),
    ]
    ordering = ["-pk"]

    @admin.display(description=_("Board"))
    def board(self, puzzle: Puzzle) -> str:
        return draw_board(puzzle.position)

    @admin.display(description=_("Goal"))
    def task(self, puzzle: Puzzle) -> str:
        return goal_text(parse_goal(puzzle.goal), puzzle.rules)

    @admin.display(description=_("Rating"), ordering="rating")
    def level(self, puzzle: Puzzle) -> str:
        return f"{puzzle.rating:.0f} ± {puzzle.deviation:.0f}"

    @admin.display(description=_("Solved"))
    def share_solved(self, puzzle: Puzzle) -> str:
        return f"{puzzle.solved / puzzle.tried:.0%}" if puzzle.tried else "–"

    @admin.action(description=_("Retire the selected puzzles"), permissions=["change"])
    def retire(self, request: HttpRequest, puzzles: QuerySet[Puzzle]) -> None:
        chosen = puzzles.filter(retired_at=None)
        for puzzle in chosen:
            self.log_change(request, puzzle, "Retired.")
        count = chosen.update(retired_at=timezone.now())
        message = gettext(
            "Retired: %(count)d. Attempts that are open go on, and workers make more."
        )
        self.message_user(request, message % {"count": count})

    @admin.action(description=_("Put the selected puzzles back"), permissions=["change"])
    def restore(self, request: HttpRequest, puzzles: QuerySet[Puzzle]) -> None:
        chosen = puzzles.exclude(retired_at=None)
        for puzzle in chosen:
            self.log_change(request, puzzle, "Put back.")
        count = chosen.update(retired_at=None)
        self.message_user(request, gettext("Put back: %(count)d.") % {"count": count})


@admin.register(Supply)
class SupplyAdmin(admin.ModelAdmin[Supply]):
    list_display = ["__str__", "in_service", "target", "to_make"]
    fields = ["target"]
    ordering = ["pk"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Supply | None = None) -> bool:
        return False

    @admin.display(description=_("In service"))
    def in_service(self, row: Supply) -> int:
        return supply.in_service(row.variant).count()

    @admin.display(description=_("Still to make"))
    def to_make(self, row: Supply) -> int:
        return supply.shortfall(row.variant)
