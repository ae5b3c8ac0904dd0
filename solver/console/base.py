"""How the solver's commands report errors, end and write files."""

import os
import sys
from concurrent.futures import BrokenExecutor
from pathlib import Path
from typing import NoReturn

from django.core.management.base import BaseCommand, CommandError

from games.rules import RulesError

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


class Tool(BaseCommand):
    """Bad input gets one line, and Ctrl-C or a closed pipe ends the command at once."""

    requires_system_checks = []
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }

    def run_from_argv(self, argv: list[str]) -> None:
        try:
            parser = self.create_parser(argv[0], argv[1])
            self.execute(**vars(parser.parse_intermixed_args(argv[2:])))
            sys.stdout.flush()
        except KeyboardInterrupt:
            _leave(INTERRUPTED)
        except BrokenPipeError:
            _leave(PIPE_CLOSED)
        except (CommandError, RulesError) as error:
            _fail(argv[1], str(error).removeprefix("Error: "), BAD_INPUT)
        except OSError as error:
            _fail(argv[1], f"{error.filename or 'Output'}: {error.strerror}.", 1)
        except (MemoryError, BrokenExecutor):
            _fail(argv[1], "A search was killed or ran out of memory. Try fewer --positions.", 1)


def replace_text(path: Path, text: str) -> None:
    """Write a file so that a reader, or an interruption, never finds half of it."""
    draft = path.with_name(f".{path.name}.new")
    draft.write_text(text, encoding="utf-8", newline="\n")
    draft.replace(path)


def _fail(command: str, cause: str, status: int) -> NoReturn:
    print(f"{command}: {' '.join(cause.splitlines())}", file=sys.stderr, flush=True)
    _leave(status)


def _leave(status: int) -> NoReturn:
    # An ordinary exit would wait for a search that is still running, which cannot be interrupted.
    os._exit(status)
