from django import template

from games.durations import clock_text

register = template.Library()
register.filter("clock", clock_text)
