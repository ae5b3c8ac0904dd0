"""The admin pages that draw on several apps: pools, their deals, and daily boards."""

from django.contrib import admin

from games.daily.models import Board
from games.deals.models import Deal, Pool

from .pools import PoolAdmin
from .proofs import BoardAdmin, DealAdmin

admin.site.register(Pool, PoolAdmin)
admin.site.register(Deal, DealAdmin)
admin.site.register(Board, BoardAdmin)
