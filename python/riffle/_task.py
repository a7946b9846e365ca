"""One call of a command, from its settings to its answer, its files and its warnings."""

import ctypes
import os
import warnings
from collections.abc import Callable, Sequence
from ctypes import byref
from pathlib import Path
from typing import Any

from riffle._job import Job
from riffle._library import Failure, RunOptions, call, encoded, library, owned, visible
from riffle._rows import Rows
from riffle._settings import Settings
from riffle.errors import Error, Interrupted, Note, SettingError
from riffle.result import Page, Result, combine, format_for, save_text
from riffle.verdict import Verdict


class Task:
    """Its public methods each make an answer on the job's thread, and their words head help()."""

    def __init__(self, job: Job, settings: Settings, operands: Sequence[Any]) -> None:
        self.job, self.settings, self.operands = job, settings, operands
        self.notes: list[bytes | None] = []

    def run(self) -> Result | str:
        """Runs the study on seeded packs, and returns a Result."""
        if self.settings.whole("explain"):
            return self.replay()
        set_up = RunOptions(ctypes.sizeof(RunOptions), stop=self.job.stop, keep_partial=True)
        with self._own(call(library.riffle_study_for_run, self.settings, byref(set_up))) as study:
            options, failure = self._run_options(study), Failure()
            handle = library.riffle_run(study, byref(options), byref(failure))
        if not failure.cause:
            return Result(handle)
        error = failure.exception()
        error.result = Result(handle) if handle else None
        raise error

    def solve(self) -> Result:
        """Works the answer out exactly, and returns a Result."""
        return Result(call(library.riffle_solve, self.settings))

    def price(self) -> Result:
        """Prices a ramp, or finds the best, from simulations with a count. Returns a Result."""
        simulated = self._combine(library.riffle_gather, self.operands)
        return Result(call(library.riffle_price, self.settings, simulated))

    def merge(self) -> Result:
        """Adds up shards of one run, which are results or paths, and returns a Result."""
        return self._combine(library.riffle_merge, self.operands)

    def report(self) -> Page:
        """Returns one page of HTML for all the results or paths."""
        results = [self._combine(library.riffle_merge, [operand]) for operand in self.operands]
        handles = (ctypes.c_void_p * len(results))(*(its._as_parameter_ for its in results))
        call(library.riffle_report, handles, len(results), self.job.writer)
        return Page(self.job.written())

    def replay(self) -> str:
        """Plays the deals one by one, and returns the command's whole text."""
        with self._own(call(library.riffle_study_new, self.settings)) as study:
            call(library.riffle_replay, study, byref(self._stream_options()), self.job.writer)
        return self.job.written()

    def rows(self) -> Rows:
        """Returns a dict of NumPy arrays, with a row for each seat's round.

        With `batch`, it returns an iterator of such dicts, each for that many packs or shoes.
        """
        options = self._stream_options()
        study = call(library.riffle_study_new, self.settings)
        self.notes.append(library.riffle_study_note(study))
        return Rows(study, options, self.job, self.settings)

    def deal(self) -> str:
        """Returns the seeded packs as the command's whole text."""
        call(library.riffle_deal, self.settings, byref(self._stream_options()), self.job.writer)
        return self.job.written()

    def score(self) -> str:
        """Scores a text or a pathlib.Path in the contest's format, and returns the answers."""
        if len(self.operands) != 1 or not isinstance(self.operands[0], str | bytes | os.PathLike):
            raise TypeError("score takes one text, or the pathlib.Path of a file")
        (text,), where = self.operands, "<text>"
        if isinstance(text, os.PathLike):
            text, where = Path(text).read_bytes(), os.fsdecode(text)
        content = text if isinstance(text, bytes) else text.encode(errors="surrogateescape")
        made = call(library.riffle_scorer_new, self.settings, self.job.writer)
        with owned(made, library.riffle_scorer_free) as scorer:
            threads = self.settings.whole("threads")
            call(library.riffle_feed_text, scorer, content, len(content), threads, where=where)
            call(library.riffle_scorer_finish, scorer, where=where)
            if not library.riffle_scorer_terminated(scorer):
                self.notes.append(b"the text ends without its terminator; every case was scored")
        return self.job.written()

    def check(self) -> Verdict:
        """Tests a program on the contest problem, and returns a Verdict, true if it passed."""
        words = (ctypes.c_char_p * (len(self.operands) + 1))(*map(encoded, self.operands))
        made = call(library.riffle_check, self.settings, words, self.job.stop)
        with owned(made, library.riffle_verdict_free) as verdict:
            return Verdict(verdict)

    def _combine(self, how: Callable[..., int], parts: Sequence[Any]) -> Result:
        confidence = self.settings.number("confidence") * self.settings.is_set("confidence")
        return combine(how, parts, bool(self.settings.whole("allow-gaps")), confidence)

    def _own(self, study: int) -> Any:
        self.notes.append(library.riffle_study_note(study))
        return owned(study, library.riffle_study_free)

    def _run_options(self, study: int | None) -> RunOptions:
        options = RunOptions(ctypes.sizeof(RunOptions), watch=self.job.watch, stop=self.job.stop)
        options.keep_partial = True
        call(library.riffle_run_options_of, self.settings, study, byref(options))
        return options

    def _stream_options(self) -> RunOptions:
        options = self._run_options(None)
        if not self.settings.is_set("seed"):
            self.notes.append(f"the seed was {options.seed}".encode())
        return options


def _savers(task: Task, method: Callable[[Task], Any]) -> list[Callable[[Any], object]]:
    """Each file is checked now, so that no run is wasted on one that cannot be written."""
    settings = task.settings
    explains = method is Task.run and settings.whole("explain") > 0
    gives_text = explains or method in (Task.replay, Task.deal, Task.score, Task.report)
    paths = [settings.text(name) for name in ("output", "chart", "save-indices", "save")]
    output, chart, indices, failed = paths
    format = format_for(output, settings.text("format")) if output and not gives_text else None
    if settings.is_set("format") and not output and not gives_text:
        raise SettingError("format is that of output; a result's text() also takes one")
    files = [its for its in task.operands if isinstance(its, str | os.PathLike)]
    files = files if output or failed else []
    inputs = (ctypes.c_char_p * len(files))(*map(encoded, files))
    reads_back = format == "json" and method is not Task.price
    call(library.riffle_check_outputs, settings, inputs, len(inputs), reads_back)
    for path in filter(None, paths):
        call(library.riffle_file_check, encoded(path))

    savers: list[Callable[[Any], object]] = []
    if output:
        savers.append(lambda got: save_text(output, got.text(format) if format else got))
    if chart:
        savers.append(lambda result: result.save_chart(chart))
    if indices:
        savers.append(lambda result: result.save_indices(indices))
    if failed:
        savers.append(lambda got: None if got else save_text(failed, got["failure"]["input"]))
    return savers


def finish(task: Task, method: Callable[[Task], Any]) -> Any:
    job, savers = task.job, _savers(task, method)
    answer = None
    try:
        answer = job.run(lambda: method(task))
        for save in [] if job.failure else savers:
            save(answer)
    except Error as error:
        answer = error.result = error.result or (answer if isinstance(answer, Result) else None)
        if job.cause:
            raise error from job.cause
        if not job.failure:
            raise
    except KeyboardInterrupt as interrupt:
        job.fail(interrupt)
    if isinstance(job.failure, KeyboardInterrupt):
        interrupted = Interrupted()
        interrupted.result = answer if isinstance(answer, Result) else None
        raise interrupted
    if job.failure:
        if isinstance(answer, Result):
            vars(job.failure).setdefault("result", answer)
        raise job.failure
    if isinstance(answer, Result) and method is Task.run:
        job.show_end(answer)
    if isinstance(answer, Result):
        task.notes += [library.riffle_result_note(answer)]
    for note in filter(None, task.notes):
        warnings.warn(visible(os.fsdecode(note)), Note, stacklevel=3)
    return answer
