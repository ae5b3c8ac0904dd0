"""Which of the header's five places a page belongs to."""

from django import template

register = template.Library()

#: By a view's whole name, or else by its namespace.
_OF_VIEW = {
    "guides": "games",
    "play": "games",
    "coach": "games",
    "daily": "daily",
    "puzzles": "puzzles",
    "challenges": "friends",
    "clubs": "friends",
    "profiles": "you",
    "stats": "you",
    "play:settings": "you",
}
#: Every mode's games share the table's address, and the coach's.
_OF_ORIGIN = {
    "daily": "daily",
    "puzzle": "puzzles",
    "lesson": "puzzles",
    "exercise": "puzzles",
    "challenge": "friends",
}


@register.simple_tag(takes_context=True)
def present_place(context: template.Context) -> str:
    """Empty for a page that lies in none, such as an error."""
    match = getattr(context.get("request"), "resolver_match", None)
    if match is None:
        return ""
    if match.route.startswith("accounts/"):
        return "you"
    place = _OF_VIEW.get(match.view_name) or _OF_VIEW.get(match.namespace, "")
    if match.view_name == "profiles:profile" and not context.get("is_own"):
        return "friends"
    origin = getattr(context.get("game"), "origin", "")
    return _OF_ORIGIN.get(origin, place) if place == "games" else place
