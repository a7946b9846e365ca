"""Work in the library, on a thread of its own, so that the caller's is free for Ctrl-C."""

import ctypes
import sys
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from typing import Any, TypeVar

from riffle._library import Stop, Watch, Write, Writer, library

T = TypeVar("T")

ShowProgress = Callable[[int, int], object]

_LOOK_SECONDS = 0.1
_QUIET_SECONDS = 1


def is_watched() -> bool:
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())


class Job:
    """`progress` is a function of the packs done and expected, or says whether to draw a line."""

    def __init__(self, progress: ShowProgress | bool | None = False) -> None:
        self._flag = ctypes.c_int()
        self._progress = is_watched() if progress is None else progress
        self._seen: tuple[int, int, float] | None = None
        self._drawn = 0
        self._chunks: list[bytes] = []
        self.failure: BaseException | None = None
        """What stopped it: Ctrl-C, or an exception in one of the user's functions."""
        self.cause: Exception | None = None
        """An exception in a function that the library asked, whose error then tells of it."""
        is_raised = ctypes.cast(library.riffle_is_raised, ctypes.c_void_p)
        self.stop = Stop(is_raised, ctypes.pointer(self._flag))
        self.watch = Watch(self._note_progress)
        self.writer = Writer(Write(self._write))

    def fail(self, failure: BaseException) -> None:
        self.failure = self.failure or failure
        self._flag.value = 1

    def written(self) -> str:
        return b"".join(self._chunks).decode(errors="replace")

    def run(self, work: Callable[[], T]) -> T:
        """Returns only once the work has ended. Then look at `failure`, even if this raises."""
        future: Future[T] = Future()

        def do_work() -> None:
            try:
                future.set_result(work())
            except BaseException as error:
                future.set_exception(error)

        thread = threading.Thread(target=do_work, name="riffle", daemon=True)
        try:
            thread.start()
            while not wait([future], _LOOK_SECONDS).done:
                self._show_progress()
        except BaseException as failure:
            # A second Ctrl-C stops the waiting too. The work keeps alive all that it uses.
            self.fail(failure)
            if thread.ident is None:
                raise
            wait([future])
        self._draw("")
        return future.result()

    def show_end(self, result: Mapping[str, Any]) -> None:
        if callable(self._progress):
            self._progress(result["packs"], result["packs"])

    def complete(self, work: Callable[[], T]) -> T:
        """For work of which no part is worth keeping."""
        try:
            return self.run(work)
        finally:
            if self.failure:
                raise self.failure from None

    def text(self, work: Callable[[], object]) -> str:
        """For work that writes to `writer`."""
        self.complete(work)
        return self.written()

    def _write(self, _context: int, start: int, size: int) -> bool:
        self._chunks.append(ctypes.string_at(start, size))
        return not self.failure

    def _note_progress(self, _context: int, progress: Any) -> bool:
        self._seen = (progress[0].packs, progress[0].expected_packs, progress[0].seconds)
        return True

    def _show_progress(self) -> None:
        if not self._seen or self.failure:
            return
        done, expected, seconds = self._seen
        if callable(self._progress):
            self._progress(done, expected)
        elif self._progress and seconds >= _QUIET_SECONDS:
            self._draw(f"{done / expected:.0%}: {done:,} of {expected:,} in {seconds:.0f} s")

    def _draw(self, line: str) -> None:
        self._drawn = max(self._drawn, len(line))
        if self._drawn:
            print(f"\r{line:{self._drawn}}", end="" if line else "\r", file=sys.stderr, flush=True)
