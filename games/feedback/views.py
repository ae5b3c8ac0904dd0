from uuid import NAMESPACE_OID, UUID, uuid5

from django.contrib import messages
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from accounts.limits import Limit, LimitError
from accounts.models import User
from accounts.players import find_player, is_visitor
from accounts.requests import HtmxRequest
from accounts.unsent import unsent_page
from games.play.models import Game, Status

from .forms import ContactForm
from .models import Message

MESSAGES = Limit(
    "feedback",
    ngettext_lazy(
        "The limit of %(most)d message an hour is reached.",
        "The limit of %(most)d messages an hour is reached.",
        "most",
    ),
    per_player=5,
    per_address=20,
)


def contact(request: HtmxRequest) -> HttpResponse:
    named = _named_game(request)
    is_own = named is not None and is_visitor(request, named.player)
    game = named if is_own else _latest_game(request)
    user = request.user if request.user.is_authenticated else None
    data = request.POST if request.method == "POST" else None
    form = ContactForm(data, game=game, reply_to=user.email if user else "")
    context = {"form": form, "game": game}
    if not form.is_valid():
        return render(request, "feedback/contact.html", context)
    if not is_own and request.POST.get("attach") and request.GET.get("game"):
        if form.cleaned_data["form_key"]:
            # The form offered one game, and must not be sent with another or with none.
            gone = _("Not sent yet: this browser can no longer open the game that was attached.")
            form.add_error(None, gone)
            return render(request, "feedback/contact.html", context, status=409)
        if user is None and named and named.player.user_id:
            return unsent_page(request)
    try:
        _store(request, form, user, game)
    except LimitError as error:
        # The form comes back filled in, so that the message is not lost.
        form.add_error(None, error.detail)
        response = render(request, "feedback/contact.html", context, status=429)
        response["Retry-After"] = error.retry_after
        return response
    messages.success(request, _("Thank you. Your message has reached us."))
    return redirect(reverse("feedback:contact", query={"game": str(game.pk)} if game else None))


def _named_game(request: HttpRequest) -> Game | None:
    try:
        game_id = UUID(request.GET.get("game", ""))
    except ValueError:
        return None
    return Game.objects.select_related("player").filter(pk=game_id).first()


def _latest_game(request: HttpRequest) -> Game | None:
    player = find_player(request)
    games = player.games.all() if player else Game.objects.none()
    # A game is given up just after its successor is dealt, and would pass for the latest.
    return games.exclude(status=Status.ABANDONED).order_by("-updated_at").first()


def _store(request: HttpRequest, form: ContactForm, user: User | None, game: Game | None) -> None:
    """Store the message and count it, unless the same form has brought it already."""
    fields = form.cleaned_data
    message = Message(
        text=fields["text"],
        reply_to=fields["reply_to"],
        browser=request.headers.get("User-Agent", "")[:300],
        player=find_player(request),
        user=user,
    )
    if game and fields["attach"]:
        message.attach(game)
    if fields["form_key"]:
        # With the contents, because Back shows the same form, in which more can be written.
        message.form_digest = uuid5(NAMESPACE_OID, repr(sorted(fields.items())))
    try:
        with transaction.atomic():
            message.save()
            MESSAGES.spend(request)
    except IntegrityError:
        same_form = Message.objects.filter(form_digest=message.form_digest)
        if not (message.form_digest and same_form.exists()):
            raise
