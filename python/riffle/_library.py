"""libriffle's structs and functions, as its headers declare them."""

import ctypes
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import (
    CFUNCTYPE,
    POINTER,
    Structure,
    c_bool,
    c_char,
    c_char_p,
    c_double,
    c_int,
    c_size_t,
    c_uint64,
    c_void_p,
)
from enum import IntEnum
from importlib.util import find_spec
from typing import Any

from riffle.errors import Error, FileError, InputError, SettingError

StrPath = str | os.PathLike[str]

Type = IntEnum("Type", "FLAG WHOLE NUMBER CHOICE TEXT LIST PART INTEGER", start=0)
Use = IntEnum("Use", "NO_STUDY RUN SOLVE PRICE REPLAY", start=0)


def fields(**types: Any) -> list[tuple[str, Any]]:
    return list(types.items())


def visible(message: str) -> str:
    """A message may quote any file's name, so it has the escapes that repr() would give that."""
    return "".join(its if its.isprintable() else repr(its)[1:-1] for its in message)


class Failure(Structure):
    _fields_ = fields(cause=c_int, line=c_uint64, column=c_uint64, message=c_char * 1024)

    def exception(self, where: str = "") -> Error:
        """`where` names the text that a position is in, unless the message does."""
        kind = {1: InputError, 2: SettingError, 3: FileError}.get(self.cause, Error)
        prefix = f"{where}:{self.line}:{self.column}: " if where and self.line else ""
        error = kind(visible(prefix + os.fsdecode(self.message)))
        if isinstance(error, InputError):
            error.line, error.column = self.line, self.column
        return error


class Setting(Structure):
    _fields_ = fields(
        name=c_char_p,
        help=c_char_p,
        type=c_int,
        argument=c_char_p,
        usual=c_char_p,
        least=c_uint64,
        most=c_uint64,
        lowest=c_double,
        highest=c_double,
        choices=POINTER(c_char_p),
        choice_count=c_int,
        decides_outcomes=c_bool,
        is_operand=c_bool,
    )


class Progress(Structure):
    _fields_ = fields(packs=c_uint64, expected_packs=c_uint64, seconds=c_double)


Write = CFUNCTYPE(c_bool, c_void_p, c_void_p, c_size_t)
Watch = CFUNCTYPE(c_bool, c_void_p, POINTER(Progress))
Answer = CFUNCTYPE(c_bool, c_void_p, c_char_p, c_void_p, c_size_t)


class Writer(Structure):
    _fields_ = fields(write=Write, context=c_void_p)


class Stop(Structure):
    _fields_ = fields(is_asked=c_void_p, context=POINTER(c_int))


class RunOptions(Structure):
    _fields_ = fields(
        size=c_size_t,
        seed=c_uint64,
        first=c_uint64,
        packs=c_uint64,
        threads=c_int,
        kernel=c_char_p,
        confidence=c_double,
        watch=Watch,
        context=c_void_p,
        precision=c_double,
        shard=c_uint64,
        shards=c_uint64,
        checkpoint=c_char_p,
        checkpoint_seconds=c_double,
        prefer_saved_seed=c_bool,
        cluster=c_void_p,
        stop=Stop,
        keep_partial=c_bool,
    )


class MergeOptions(Structure):
    _fields_ = fields(
        size=c_size_t,
        paths=POINTER(c_char_p),
        path_count=c_size_t,
        allow_gaps=c_bool,
        confidence=c_double,
    )


class Agent(Structure):
    _fields_ = fields(
        size=c_size_t,
        name=c_char_p,
        choose=c_void_p,
        context=c_void_p,
        expose=c_void_p,
        answer=Answer,
        version=c_int,
    )


class Case(Structure):
    _fields_ = fields(total=c_int, soft=c_int, pair=c_int, up=c_int, count=c_int, legal=c_char * 8)


AnswerCase = CFUNCTYPE(c_bool, c_void_p, POINTER(Case), c_void_p, c_size_t)


class Source(Structure):
    _fields_ = fields(
        size=c_size_t, name=c_char_p, text=c_char_p, answer=AnswerCase, context=c_void_p
    )


class Column(Structure):
    _fields_ = fields(name=c_char_p, type=c_int, words=POINTER(c_char_p))


class EnvShape(Structure):
    _fields_ = fields(
        actions=c_int,
        fields=c_int,
        values_a_field=c_int,
        value_size=c_int,
        is_by_field=c_bool,
        action_name=c_char * 16 * 64,
        field_name=c_char * 16 * 32,
        most=c_int * 32,
    )


Steps = c_void_p * 4


def _library_path() -> str:
    """An editable install keeps it apart from the sources, where only the import system looks."""
    found = find_spec("riffle.libriffle")
    if not found or not found.origin:
        raise ImportError("riffle has no libriffle.so: install the package with pip")
    return found.origin


# A call through a CDLL releases the interpreter lock.
library = ctypes.CDLL(_library_path())

_P, _TEXT = c_void_p, c_char_p
_FIELD = [_P, _TEXT, c_size_t, _TEXT]
_RESULTS_AND_ARGUMENTS: dict[str, list[Any]] = {
    "version": [_TEXT],
    "packs": [c_bool, c_uint64, c_uint64, c_size_t, _P, _P],
    "shoes": [c_bool, c_uint64, c_uint64, c_size_t, c_int, _P, _P],
    "pile_scores": [None, _P, c_size_t, c_int, _P],
    "study_name": [_TEXT, c_size_t],
    "study_use": [c_int, _TEXT],
    "setting_at": [POINTER(Setting), _TEXT, c_size_t],
    "settings_new": [_P, _TEXT, _P],
    "settings_free": [None, _P],
    "set": [c_bool, _P, _TEXT, _TEXT, _P],
    "set_stop": [None, _P, Stop],
    "is_set": [c_bool, _P, _TEXT],
    "get_whole": [c_uint64, _P, _TEXT],
    "get_number": [c_double, _P, _TEXT],
    "get_text": [_TEXT, _P, _TEXT, c_size_t],
    "add_agent": [c_bool, _P, _P, _P],
    "add_source": [c_bool, _P, _P, _P],
    "check_outputs": [c_bool, _P, _P, c_size_t, c_bool, _P],
    "study_new": [_P, _P, _P],
    "study_for_run": [_P, _P, _P, _P],
    "study_note": [_TEXT, _P],
    "study_free": [None, _P],
    "run_options_of": [c_bool, _P, _P, _P, _P],
    "run": [_P, _P, _P, _P],
    "replay": [c_bool, _P, _P, Writer, _P],
    "column_at": [POINTER(Column), _P, c_size_t],
    "rows_new": [_P, _P, _P, _P],
    "rows_free": [None, _P],
    "rows_packs_left": [c_uint64, _P],
    "rows_read": [c_bool, _P, c_uint64, _P, c_size_t, _P, _P],
    "envs_new": [_P, _P, c_size_t, _P],
    "envs_free": [None, _P],
    "envs_shape": [POINTER(EnvShape), _P],
    "envs_reset": [c_bool, _P, _P, _P, _P, _P],
    "envs_step": [c_bool, _P, _P, _P, _P],
    "envs_state": [_P, _P, _P],
    "deal": [c_bool, _P, _P, Writer, _P],
    "casino_expectations": [c_bool, _P, _P, c_size_t, _P, _P],
    "solve": [_P, _P, _P],
    "price": [_P, _P, _P, _P],
    "scorer_new": [_P, _P, Writer, _P],
    "feed_text": [c_bool, _P, _TEXT, c_size_t, c_int, _P],
    "scorer_finish": [c_bool, _P, _P],
    "scorer_terminated": [c_bool, _P],
    "scorer_free": [None, _P],
    "check": [_P, _P, _P, Stop, _P],
    "verdict_write": [c_bool, _P, _TEXT, Writer, _P],
    "verdict_free": [None, _P],
    "merge": [_P, _P, _P],
    "gather": [_P, _P, _P],
    "report": [c_bool, _P, c_size_t, Writer, _P],
    "format_named": [c_bool, _TEXT, _P, _P],
    "file_check": [c_bool, _TEXT, _P],
    "file_save": [c_bool, _TEXT, _TEXT, c_size_t, _P],
    "result_read": [_P, _TEXT, c_size_t, _P],
    "result_write": [c_bool, _P, c_int, Writer, _P],
    "result_write_chart": [c_bool, _P, Writer, _P],
    "result_write_indices": [c_bool, _P, Writer, _P],
    "result_point": [_P, _P, c_size_t],
    "result_note": [_TEXT, _P],
    "result_table": [c_bool, _P, c_size_t, _P, _P],
    "result_field": [c_bool, _P, _TEXT, c_size_t, _P, _P, _P],
    "result_count": [c_bool, *_FIELD, _P],
    "result_number": [c_bool, *_FIELD, _P],
    "result_estimate": [c_bool, *_FIELD, _P],
    "result_text": [_TEXT, *_FIELD],
    "result_free": [None, _P],
}
for _name, (_result, *_arguments) in _RESULTS_AND_ARGUMENTS.items():
    _function = getattr(library, f"riffle_{_name}")
    _function.restype, _function.argtypes = _result, _arguments


def call(function: Callable[..., Any], *arguments: Any, where: str = "") -> Any:
    """Calls a function whose last argument is its error, and raises that if it fails."""
    failure = Failure()
    answer = function(*arguments, ctypes.byref(failure))
    if not answer:
        raise failure.exception(where)
    return answer


@contextmanager
def owned(handle: int, free: Callable[[int], None]) -> Iterator[int]:
    try:
        yield handle
    finally:
        free(handle)


def encoded(text: StrPath) -> bytes:
    """As the command would be given it."""
    word = os.fsencode(text)
    if b"\0" in word:
        raise SettingError(f"{text!r} has a NUL character")
    return word
