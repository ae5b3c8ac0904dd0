"""The linters in .lint/ refuse what the oldest browsers lack, and nothing that they have."""

import re
import subprocess

import pytest

from tests.support.programs import find_program
from tests.support.site import ROOT

pytestmark = pytest.mark.slow

TOO_NEW = {
    "static/new.css": [
        "a { color: light-dark(#fff, #000); }",
        "a { --ink: light-dark(#fff, #000); }",
        "a { color: color-mix(in srgb, red, blue); }",
        'a::before { content: var(--rank) / ""; }',
        "a:popover-open { color: red; }",
        "@media (width < 36rem) { a { color: red; } }",
        "a { &:hover { color: red; } }",
        "a { @media (hover: hover) { color: red; } }",
        "a:has(b) { color: red; }",
        "a { height: 100dvh; }",
        "a { field-sizing: content; }",
    ],
    "static/new.js": [
        "cards.toSorted();",
        "cards.toReversed();",
        "text.match(/(?<=a)b/);",
        "menu.showPopover();",
        'dialog.closedBy = "any";',
        "Object.groupBy(cards, suit);",
        "Promise.withResolvers();",
        "AbortSignal.any(signals);",
        "requestIdleCallback(work);",
        "piles.values().map(count);",
        "class Pile { static {} }",
    ],
    "static/syntax.js": ["text.match(/a/v);"],
    "templates/new.html": ["<div popover>", '<dialog closedby="any">'],
}
OLD_ENOUGH = {
    "static/old.css": [
        "@media (min-width: 36rem) { a { width: 10cqw; } }",
        "@supports selector(:has(a)) { a:has(b) { color: red; } }",
    ],
    "static/old.js": ["cards.findLast(isUp)?.at(-1);", "Object.values(piles).map(count);"],
    "templates/old.html": ["<dialog data-light>"],
}


def lint(folder, files):
    """The exit status, and each line of `files` that was refused."""
    find_program("npm", advice="This test needs Node.js.")
    for name, lines in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text("\n".join(lines) + "\n")
    command = [ROOT / ".lint/run", folder]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    refused, name = set(), None
    # ESLint names a file once, above its lines.
    for path, number in re.findall(r"(?m)(?:(\w+/\w+\.\w+)(?::|$)|^ +)(\d*)", done.stdout):
        name = path if path in files else name
        if number:
            refused.add(files[name][int(number) - 1])
    return done.returncode, refused


def test_each_feature_that_is_too_new_is_refused(tmp_path):
    too_new = {line for lines in TOO_NEW.values() for line in lines}
    assert lint(tmp_path, TOO_NEW | OLD_ENOUGH) == (1, too_new)
