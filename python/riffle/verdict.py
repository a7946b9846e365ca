"""How a program fared in a check."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from riffle._job import Job
from riffle._library import call, library
from riffle.errors import SettingError


class Verdict(Mapping[str, Any]):
    """A verdict by its names in JSON. It is true if the program passed."""

    def __init__(self, handle: int) -> None:
        self._texts = {}
        for format in ("text", "json", "junit"):
            job = Job()
            call(library.riffle_verdict_write, handle, format.encode(), job.writer)
            self._texts[format] = job.written()
        self._values: dict[str, Any] = json.loads(self._texts["json"])

    def text(self, format: str = "text") -> str:
        """As the command writes it, in "text", "json" or "junit"."""
        if format not in self._texts:
            raise SettingError(f"a verdict's format is text, json or junit, not {format!r}")
        return self._texts[format]

    def __bool__(self) -> bool:
        return bool(self["passed"])

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return self.text().rstrip("\n")
