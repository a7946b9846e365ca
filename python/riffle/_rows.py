"""The rows of `play`, which the library writes straight into NumPy's arrays."""

from __future__ import annotations

import ctypes
import re
import weakref
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import count, takewhile
from numbers import Real
from pathlib import Path
from typing import TYPE_CHECKING, Any

from riffle._job import Job
from riffle._library import RunOptions, call, library
from riffle.errors import SettingError, TooLarge

if TYPE_CHECKING:
    from numpy.typing import NDArray

Columns = dict[str, "NDArray[Any]"]

_TYPES = ("uint64", "int32", "int16", "float64")
_SAMPLE_PACKS = 256
_FIRST_ROOM = 1 << 18


def check_memory(needed: float, what: str, remedy: str) -> None:
    """The system would grant more than it has, and end the process as that is filled."""
    free = re.findall(r"MemAvailable: *(\d+)", Path("/proc/meminfo").read_text(encoding="ascii"))
    if needed > 1024 * int(free[0]):
        raise TooLarge(
            f"{what} would take {needed / 1e9:,.1f} GB, and {int(free[0]) * 1024 / 1e9:,.1f} GB of "
            f"memory is free; {remedy}"
        )


class Rows:
    """A riffle_rows. It takes over the study, and keeps alive what that needs."""

    def __init__(self, study: int, options: RunOptions, job: Job, settings: object) -> None:
        self._job, self._settings = job, settings
        frees = ExitStack()
        weakref.finalize(self, frees.close)
        frees.callback(library.riffle_study_free, study)
        self._as_parameter_ = ctypes.c_void_p(
            call(library.riffle_rows_new, study, ctypes.byref(options))
        )
        frees.callback(library.riffle_rows_free, self._as_parameter_)
        listed = takewhile(bool, (library.riffle_column_at(study, index) for index in count()))
        self._columns = [column[0] for column in listed]
        self._rows_read = self._packs_read = 0

    def batches(self, packs: float) -> Iterator[Columns]:
        if not isinstance(packs, Real) or packs < 1 or packs % 1:
            raise SettingError(f"a batch is a whole number, at least 1, not {packs!r}")
        return (self.read(int(packs)) for _ in takewhile(lambda _: self._packs_left(), count()))

    def read(self, packs: int = 2**64) -> Columns:
        import numpy

        end = max(self._packs_left() - packs, 0)
        arrays: list[NDArray[Any]] = [
            numpy.empty(0, _TYPES[column.type]) for column in self._columns
        ]
        filled = ctypes.c_size_t()
        while wanted := self._packs_left() - end:
            room = filled.value + self._room_for(wanted)
            # Growing by resize() would fill the arrays with zeros first.
            arrays, earlier = [numpy.empty(room, its.dtype) for its in arrays], arrays
            for array, was in zip(arrays, earlier, strict=True):
                array[: filled.value] = was[: filled.value]
            self._fill(arrays, filled, wanted if self._packs_read else min(wanted, _SAMPLE_PACKS))
        columns = {}
        for column, array in zip(self._columns, arrays, strict=True):
            array.resize(filled.value, refcheck=False)
            words = _words_of(column)
            columns[column.name.decode()] = numpy.array(words).take(array) if words else array
        return columns

    def _packs_left(self) -> int:
        return int(library.riffle_rows_packs_left(self))

    def _room_for(self, packs: int) -> int:
        """Room that is never filled costs no memory, so there is plenty to spare."""
        import numpy

        if not self._packs_read:
            return _FIRST_ROOM
        rows = packs * self._rows_read / self._packs_read
        sizes = [numpy.dtype(_TYPES[its.type]).itemsize for its in self._columns]
        sizes += [numpy.array(_words_of(its)).itemsize for its in self._columns if its.words]
        check_memory(rows * sum(sizes), f"{rows:,.0f} rows", "take them a batch at a time")
        return int(1.1 * rows) + _FIRST_ROOM // 64

    def _fill(self, arrays: list[NDArray[Any]], filled: ctypes.c_size_t, packs: int) -> None:
        pointers = (ctypes.c_void_p * len(arrays))(*(its.ctypes.data for its in arrays))
        rows_before, packs_before = filled.value, self._packs_left()

        def work() -> None:
            room = len(arrays[0])
            call(library.riffle_rows_read, self, packs, pointers, room, ctypes.byref(filled))

        self._job.complete(work)
        self._rows_read += filled.value - rows_before
        self._packs_read += packs_before - self._packs_left()


def _words_of(column: Any) -> list[str]:
    words = (column.words[index] for index in count()) if column.words else ()
    return [word.decode() for word in takewhile(bool, words)]
