from typing import Any

from allauth.account import admin as account_admin
from allauth.account.decorators import secure_admin_login
from allauth.socialaccount import admin as social_admin
from django.conf import settings
from django.contrib import admin, messages
from django.db import transaction
from django.db.models import CASCADE, Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import escape, format_html
from django.utils.safestring import mark_safe
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from . import welcoming
from .deleting import close_account, let_others_write, start_erasing
from .forms import NewMemberForm
from .models import Invitation, Player, User
from .names import name_key
from .paging import CappedAdmin

# Django's own login page would be a way round the limit on wrong passwords.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]

# Addresses are shown on their user's page, and providers come from the environment alone.
admin.site.unregister(account_admin.EmailAddress)
admin.site.unregister(
    [social_admin.SocialAccount, social_admin.SocialApp, social_admin.SocialToken]
)


class AddressInline(admin.TabularInline[Any, User]):
    model = account_admin.EmailAddress
    fields = ["email", "primary", "verified"]
    readonly_fields = ["email", "primary"]
    max_num = 0
    can_delete = False


@admin.register(User)
class UserAdmin(CappedAdmin[User]):
    _RIGHTS = ["is_active", "is_staff", "is_superuser", "groups"]

    list_display = ["public_name", "email", "name_hidden", "is_staff", "date_joined"]
    list_filter = ["name_hidden", "is_staff"]
    search_fields = ["public_name", "email"]
    search_help_text = _("A whole public name or email address.")
    actions = ["hide_names", "show_names", "make_links"]
    fields = ["email", "public_name", "name_hidden", *_RIGHTS, "date_joined", "last_login"]
    filter_horizontal = ["groups"]
    inlines = [AddressInline]

    ordering = ["-pk"]
    sortable_by = ()

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.add_user")

    def get_form(
        self, request: HttpRequest, obj: User | None = None, change: bool = False, **options: Any
    ) -> Any:
        return super().get_form(request, obj, change, **options) if obj else NewMemberForm

    def get_fields(self, request: HttpRequest, obj: User | None = None) -> Any:
        return self.fields if obj else NewMemberForm.Meta.fields

    def get_inlines(self, request: HttpRequest, obj: User | None) -> Any:
        return self.inlines if obj else []

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        if change:
            obj.save()
            return
        obj.set_unusable_password()
        obj.save()
        welcoming.vouch_for(obj)
        self._give_link(request, obj)

    @admin.action(description=_("Make new links to set a first password"), permissions=["add"])
    def make_links(self, request: HttpRequest, users: QuerySet[User]) -> None:
        waiting = welcoming.newcomers().filter(pk__in=users.values("pk"))
        for user in waiting:
            self._give_link(request, user)
        if len(waiting) < users.count():
            text = gettext("No link is made for staff, or for an account that has been used.")
            self.message_user(request, text, messages.WARNING)

    def _give_link(self, request: HttpRequest, user: User) -> None:
        text = gettext(
            "Give %(name)s this link, to set their password. It works once, within 7 days, and "
            "any earlier link no longer does: %(link)s"
        )
        link = _copyable(welcoming.new_link(request, user))
        self.message_user(request, mark_safe(escape(text) % {"name": escape(user), "link": link}))

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        if obj is None:
            return []
        fixed = ["email", "date_joined", "last_login"]
        # Otherwise the right to hide a name would be the right to make oneself a superuser.
        return fixed if request.user.is_superuser else [*fixed, *self._RIGHTS]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[User], search_term: str
    ) -> tuple[QuerySet[User], bool]:
        if term := search_term.strip():
            queryset = queryset.filter(Q(name_key=name_key(term)) | Q(email=term.lower()))
        return queryset, False

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[Any], dict[str, int], set[str], list[str]]:
        """Counts what goes with the users. Django would load every action of every game."""
        counts, forbidden = {str(self.opts.verbose_name_plural): len(objs)}, set()
        for owner, path in [(User, "in"), (Player, "user__in")]:
            for link in owner._meta.related_objects:
                model = link.field.model
                rows = model._base_manager.filter(**{f"{link.field.name}__{path}": objs})
                if link.on_delete is CASCADE and (count := rows.count()):
                    counts[str(model._meta.verbose_name_plural)] = count
                    if self.admin_site.is_registered(model):
                        panel = self.admin_site.get_model_admin(model)
                        if not panel.has_delete_permission(request, rows.first()):
                            forbidden.add(str(model._meta.verbose_name))
        return [str(user) for user in objs], counts, forbidden, []

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        player = close_account(obj)
        # The panel's transaction keeps the account's locks, for which a move may be waiting.
        transaction.on_commit(lambda: start_erasing(player))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            close_account(user)
            let_others_write()

    @admin.action(description=_("Hide names from the leaderboards"), permissions=["change"])
    def hide_names(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self._set_hidden(request, users, hidden=True)

    @admin.action(description=_("Show names on the leaderboards"), permissions=["change"])
    def show_names(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self._set_hidden(request, users, hidden=False)

    def _set_hidden(self, request: HttpRequest, users: QuerySet[User], *, hidden: bool) -> None:
        changing = users.exclude(name_hidden=hidden)
        for user in changing:
            self.log_change(request, user, "Name hidden." if hidden else "Name shown again.")
        count = changing.update(name_hidden=hidden)
        self.message_user(request, ngettext("%d name changed.", "%d names changed.", count) % count)


@admin.register(Invitation)
class InvitationAdmin(admin.ModelAdmin[Invitation]):
    list_display = ["note", "places", "places_left", "expires_at"]
    fields = ["note", "places", "expires_at"]
    ordering = ["-pk"]

    def save_model(self, request: HttpRequest, obj: Invitation, form: Any, change: bool) -> None:
        obj.save()
        link = request.build_absolute_uri(reverse("accounts:invitation", args=[obj.token]))
        text = gettext("Whenever you save an invitation, its link is shown here: %(link)s")
        self.message_user(request, mark_safe(escape(text) % {"link": _copyable(link)}))
        if not settings.INVITATION_ONLY:
            text = gettext("Anyone can sign up without it, until SOLITAIRE_INVITATION_ONLY is on.")
            self.message_user(request, text, messages.WARNING)


def _copyable(link: str) -> str:
    return format_html('<code class="copyable">{}</code>', link)
