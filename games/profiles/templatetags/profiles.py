from django import template

from ..feats import feats_of

register = template.Library()
register.filter("feats", feats_of)
