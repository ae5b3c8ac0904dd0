import argparse
import os
import sys
from pathlib import Path

from babel.messages.pofile import PoFileError
from django.conf import settings

from .extracting import SourceError, extract
from .files import LOCALE, Catalogue
from .libraries import with_lacking

_SHOWN = 20


def main(arguments: list[str] | None = None, folder: Path = LOCALE) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m solitaire.catalogues",
        description="Extract the site's texts, merge them into the PO files, and compile those.",
    )
    parser.add_argument("--check", action="store_true", help="write nothing; fail on any problem")
    parser.add_argument("languages", nargs="*", help="codes such as de; by default, all")
    options = parser.parse_args(arguments)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "solitaire.settings")
    offered = [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
    if unknown := set(options.languages) - set(offered):
        parser.error(f"{min(unknown)} is not in the setting LANGUAGES")
    try:
        ours = extract()
    except SourceError as error:
        print(error, file=sys.stderr)
        return 1
    failed = False
    for language in options.languages or offered:
        messages = with_lacking(ours, language)
        try:
            if not options.check:
                Catalogue(language, messages, folder).save()
            problems = list(Catalogue(language, messages, folder).problems())
        except PoFileError as error:
            print(f"{language}: the PO file cannot be read: {error}", file=sys.stderr)
            return 1
        for problem in problems[:_SHOWN]:
            print(f"{language}: {problem}")
        print(f"{language}: {len(messages)} messages, {len(problems)} problems")
        failed |= bool(problems)
    if failed and options.check:
        print("Run `make messages`, and see docs/languages.md.")
    return int(failed and options.check)


if __name__ == "__main__":
    sys.exit(main())
