from django.contrib import admin

from games.admin_tools import ReadOnlyAdmin

from .models import Job


@admin.register(Job)
class JobAdmin(ReadOnlyAdmin):
    list_display = ["kind", "game", "queue", "state", "attempts", "created_at", "finished_at"]
    list_filter = ["state", "queue"]
    # Payloads and results stay out: they can hold a daily board's cards and its solution.
    fields = ["kind", "game", "queue", "state", "attempts", "created_at", "finished_at", "error"]
    ordering = ["-pk"]
    sortable_by = []

    def game(self, job: Job) -> str:
        return str(job.payload.get("game", ""))
