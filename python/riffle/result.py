"""What a study found."""

from __future__ import annotations

import ctypes
import json
import math
import tempfile
import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from ctypes import byref, c_bool, c_char_p, c_double, c_int, c_int64, c_size_t, c_void_p
from functools import cached_property
from itertools import count, takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from riffle._job import Job
from riffle._library import MergeOptions, StrPath, call, encoded, library
from riffle.errors import Error, SettingError

if TYPE_CHECKING:
    import pandas


class Estimate(NamedTuple):
    """A mean, its standard error and its interval. What JSON has as null is NaN."""

    mean: float
    se: float
    low: float
    high: float


def _with_estimates(value: Any) -> Any:
    if isinstance(value, list):
        return [_with_estimates(item) for item in value]
    if not isinstance(value, dict):
        return value
    if tuple(value) == Estimate._fields:
        return Estimate(*(math.nan if part is None else part for part in value.values()))
    return {name: _with_estimates(item) for name, item in value.items()}


def _as_in_json(number: float) -> float:
    return float(f"{number:.15g}")


def format_for(path: StrPath, name: str | None = None) -> str:
    """Checks the name of a format, or without one takes it from the path's extension."""
    extension = Path(path).suffix[1:].lower()
    name = name or {"txt": "text", "htm": "html"}.get(extension, extension)
    try:
        call(library.riffle_format_named, encoded(name), byref(c_int()))
    except SettingError as error:
        raise SettingError(f"cannot tell how to write {path}: {error}") from None
    return name


class Result(Mapping[str, Any]):
    """A result by its names in JSON, in which each estimate is an Estimate."""

    def __init__(self, handle: int, whole: Result | None = None) -> None:
        self._as_parameter_ = c_void_p(handle)
        self._whole = whole
        if whole is None:
            weakref.finalize(self, library.riffle_result_free, handle)

    def __getitem__(self, name: str) -> Any:
        return _with_estimates(self._json[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self._json)

    def __len__(self) -> int:
        return len(self._json)

    def __eq__(self, other: object) -> bool:
        """Whether they are the same but for how they were run."""
        return isinstance(other, Result) and self._outcome() == other._outcome()

    def __repr__(self) -> str:
        return self.text().rstrip("\n")

    def __reduce__(self) -> tuple[Callable[[str], Result], tuple[str]]:
        return _read, (self.text("json"),)

    def _repr_html_(self) -> str:
        return Page(self.text("html"))._repr_html_()

    def _ipython_key_completions_(self) -> list[str]:
        return list(self)

    def json(self) -> dict[str, Any]:
        """The command's JSON."""
        return dict(json.loads(self.text("json")))

    def text(self, format: str = "text") -> str:
        """As the command writes it: text, json, csv, html or svg."""
        chosen = c_int()
        call(library.riffle_format_named, encoded(format), byref(chosen))
        return self._written(library.riffle_result_write, chosen)

    def save(self, path: StrPath, format: str | None = None) -> None:
        """The extension chooses the format. The file is replaced only once the new one is whole."""
        save_text(path, self.text(format_for(path, format)))

    def save_chart(self, path: StrPath) -> None:
        """A solver's chart, as a file that `strategy` can name."""
        save_text(path, self._written(library.riffle_result_write_chart))

    def save_indices(self, path: StrPath) -> None:
        """The plays that casino.indices found, as a file that `indices` can name."""
        save_text(path, self._written(library.riffle_result_write_indices))

    @property
    def points(self) -> list[Result]:
        """The whole result at each point of a sweep."""
        handles = (library.riffle_result_point(self, index) for index in count())
        return [Result(handle, self) for handle in takewhile(bool, handles)]

    @property
    def tables(self) -> list[str]:
        """The names that `table` takes. "total" has the figures at the top of the JSON."""
        return list(self._rows_by_table())

    def table(self, name: str) -> pandas.DataFrame:
        """An estimate X has the columns X, X_se, X_low and X_high."""
        import pandas

        rows = self._rows_by_table()
        if name not in rows:
            raise KeyError(f"there is no table {name!r}; this result has {', '.join(rows)}")
        table = None if name == "total" else name.encode()
        field, kind = c_char_p(), c_int()
        columns: dict[str, list[Any]] = {}
        for index in count():
            found = byref(field), byref(kind), byref(c_bool())
            if not library.riffle_result_field(self, table, index, *found):
                break
            for row in range(rows[name]):
                for suffix, value in self._cell(kind.value, table, row, field):
                    columns.setdefault((field.value or b"").decode() + suffix, []).append(value)
        if name == "points":
            # Only the JSON keeps each setting's own type.
            values = [point["values"] for point in self._json["points"]]
            columns.update({key: [its[key] for its in values] for key in values[0]})
        return pandas.DataFrame(columns).rename(columns=lambda key: key.replace("-", "_"))

    @cached_property
    def _json(self) -> dict[str, Any]:
        return self.json()

    def _outcome(self) -> dict[str, Any]:
        return {name: value for name, value in self._json.items() if name != "run"}

    def _written(self, write: Callable[..., bool], *arguments: object) -> str:
        job = Job()
        return job.text(lambda: call(write, self, *arguments, job.writer))

    def _rows_by_table(self) -> dict[str, int]:
        name, rows = c_char_p(), c_size_t()
        found: dict[str, int] = {}
        for index in count():
            if not library.riffle_result_table(self, index, byref(name), byref(rows)):
                break
            found[(name.value or b"total").decode()] = rows.value
        return found

    def _cell(self, kind: int, *field: object) -> list[tuple[str, Any]]:
        """The kinds are those of riffle_field_kind."""
        whole, numbers = c_int64(), (c_double * 4)()
        if kind == 0:
            library.riffle_result_count(self, *field, byref(whole))
            return [("", whole.value)]
        if kind == 3:
            return [("", (library.riffle_result_text(self, *field) or b"").decode())]
        read = library.riffle_result_number if kind == 1 else library.riffle_result_estimate
        read(self, *field, numbers)
        suffixes = [""] if kind == 1 else ["", "_se", "_low", "_high"]
        return list(zip(suffixes, map(_as_in_json, numbers), strict=False))


def save_text(path: StrPath, text: str) -> None:
    content = text.encode()
    call(library.riffle_file_save, encoded(path), content, len(content))


def _read(text: str) -> Result:
    content = text.encode()
    return Result(call(library.riffle_result_read, content, len(content)))


def combine(
    how: Callable[..., int], parts: Sequence[Result | StrPath], allow_gaps: bool, confidence: float
) -> Result:
    """The library reads files, so results that are in memory pass through some."""
    with tempfile.TemporaryDirectory(prefix="riffle-") as folder:
        paths = (c_char_p * len(parts))()
        for number, part in enumerate(parts):
            path = Path(folder, f"result {number + 1}") if isinstance(part, Result) else part
            if isinstance(part, Result):
                Path(path).write_text(part.text("json"), encoding="utf-8")
            paths[number] = encoded(path)
        size = ctypes.sizeof(MergeOptions)
        options = MergeOptions(size, paths, len(parts), allow_gaps, confidence)
        try:
            return Result(call(how, byref(options)))
        except Error as error:
            error.args = (str(error).replace(f"{folder}/", ""),)
            raise


def load(path: StrPath) -> Result:
    """Reads a result, a shard or a checkpoint that was saved as JSON."""
    return combine(library.riffle_merge, [path], True, 0)


class Page(str):
    """HTML, which a notebook shows as a page."""

    def _repr_html_(self) -> str:
        """A frame keeps its style from the notebook's."""
        page = self.replace("<meta", '<base href="about:srcdoc"><meta', 1)
        quoted = page.replace("&", "&amp;").replace('"', "&quot;")
        fit = "this.style.height = this.contentDocument.documentElement.scrollHeight + 'px'"
        return (
            f'<iframe sandbox="allow-same-origin" onload="{fit}" '
            f'style="width: 100%; height: 40em; border: 0" srcdoc="{quoted}"></iframe>'
        )
