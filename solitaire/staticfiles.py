"""Static files with hashed names, so that browsers may keep them for good."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.contrib.staticfiles.apps import StaticFilesConfig
from whitenoise.storage import CompressedManifestStaticFilesStorage


class Config(StaticFilesConfig):
    # Libraries ship much that no page of ours loads, and compressing it would slow each start.
    ignore_patterns = [
        *StaticFilesConfig.ignore_patterns,
        *("rest_framework", "htmax-*", "htmx-4*", "django_htmx/ext/*"),
    ]


class Storage(CompressedManifestStaticFilesStorage):
    # Our script is ES modules with no build step, so their imports are renamed as CSS URLs are.
    patterns = (
        ("*.css", CompressedManifestStaticFilesStorage.patterns[0][1][:2]),
        ("js/*.js", ((r"""(?P<matched>from "(?P<url>\.\.?/[^"]+)")""", 'from "%(url)s"'),)),
        ("js/*.js", ((r"""(?P<matched>import "(?P<url>\.\.?/[^"]+)")""", 'import "%(url)s"'),)),
    )

    def compress_files(self, paths: Iterable[str]) -> Any:
        """Every start collects the files, so only those that have changed are compressed again."""
        return super().compress_files(name for name in paths if not self._is_compressed(name))

    def _is_compressed(self, name: str) -> bool:
        # Once a compressed copy is written whole, WhiteNoise gives it the time of its original.
        original, copy = Path(self.path(name)), Path(self.path(f"{name}.gz"))
        return copy.exists() and abs(copy.stat().st_mtime - original.stat().st_mtime) < 0.001
