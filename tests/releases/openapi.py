"""The ways in which a new OpenAPI schema breaks a program that was written against an old one."""

import operator
from functools import reduce

#: For each limit, whether the first value allows less than the second.
_TIGHTER = dict.fromkeys(["minimum", "minLength"], operator.gt)
_TIGHTER |= dict.fromkeys(["maximum", "maxLength"], operator.lt)


def breaks(old, new):
    old, new = _inlined(old["paths"], old), _inlined(new["paths"], new)
    for path, calls in old.items():
        for method, call in calls.items():
            if method in new.get(path, {}):
                yield from _call(f"{method} {path}", call, new[path][method])
            else:
                yield f"{method} {path} is gone"


def _inlined(part, document):
    if isinstance(part, list):
        return [_inlined(each, document) for each in part]
    if not isinstance(part, dict):
        return part
    if "$ref" in part:
        return _inlined(reduce(operator.getitem, part["$ref"].split("/")[1:], document), document)
    part = {key: _inlined(value, document) for key, value in part.items()}
    # A reference that has a description, or may be null, is wrapped in allOf.
    return reduce(operator.or_, part.pop("allOf", []), part)


def _call(where, old, new):
    if old["operationId"] != new["operationId"]:
        yield f"{where} is renamed"
    if any(way not in new.get("security", []) for way in old.get("security", [])):
        yield f"{where} has lost a way to log in"
    yield from _schema(f"{where} parameters", _parameters(old), _parameters(new), sent=True)
    bodies = (_body(call.get("requestBody", {})) for call in (old, new))
    yield from _schema(f"{where} request", *bodies, sent=True)
    for status, answer in old["responses"].items():
        if status in new["responses"]:
            now = _body(new["responses"][status])
            yield from _schema(f"{where} {status}", _body(answer), now, sent=False)
        else:
            yield f"{where} no longer answers {status}"


def _parameters(call):
    given = call.get("parameters", [])
    return {
        "properties": {each["name"]: each["schema"] for each in given},
        "required": [each["name"] for each in given if each.get("required")],
    }


def _body(part):
    return part.get("content", {}).get("application/json", {}).get("schema", {})


def _schema(where, old, new, *, sent):
    """What a program sends must still be taken, and what it gets must still be as promised."""
    if old.get("type", new.get("type")) != new.get("type"):
        yield f"{where} has changed its type"
    if "enum" in new and not set(old.get("enum", [None] if sent else [])) <= set(new["enum"]):
        yield f"{where} has lost a choice"
    giver, taker = (old, new) if sent else (new, old)
    if giver.get("nullable") and not taker.get("nullable"):
        yield f"{where} has changed whether it may be null"
    for name in set(taker.get("required", [])) - set(giver.get("required", [])):
        yield f"{where}.{name} has changed whether it is required"
    for limit, is_tighter in _TIGHTER.items():
        if sent and limit in new and (limit not in old or is_tighter(new[limit], old[limit])):
            yield f"{where} has a tighter {limit}"
    for name, part in old.get("properties", {}).items():
        if name in new.get("properties", {}):
            yield from _schema(f"{where}.{name}", part, new["properties"][name], sent=sent)
        else:
            yield f"{where}.{name} is gone"
    for inner in ("items", "additionalProperties"):
        if isinstance(old.get(inner), dict):
            yield from _schema(f"{where}[]", old[inner], new.get(inner, {}), sent=sent)
