"""Python's values as a command's settings, and the settings as Python's help."""

import ctypes
import difflib
import inspect
import json
import os
import re
import textwrap
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import count, takewhile
from typing import Any, NoReturn

from riffle._job import Job
from riffle._library import Agent, Answer, Setting, Source, Type, call, encoded, library
from riffle._sources import is_table, source_of
from riffle.errors import SettingError, UnknownSettingError

Player = Callable[[dict[str, Any]], object]


def settings_of(command: str) -> dict[str, Setting]:
    """By keyword."""
    rows = (library.riffle_setting_at(command.encode(), index) for index in count())
    found = {row[0].name.decode().replace("-", "_"): row[0] for row in takewhile(bool, rows)}
    left_out = {"help", "write_tests"} | ({"format"} if "write_tests" in found else set())
    return {keyword: row for keyword, row in found.items() if keyword not in left_out}


def _usual(setting: Setting) -> object:
    if setting.type == Type.FLAG:
        return bool(setting.usual)
    if setting.type == Type.CHOICE:
        return None if setting.name == b"format" else setting.choices[0].decode()
    usual = setting.usual and setting.usual.decode()
    return json.loads(usual) if usual and usual.replace(".", "", 1).isdigit() else usual


def parameters_of(command: str) -> Iterator[inspect.Parameter]:
    for keyword, setting in settings_of(command).items():
        yield inspect.Parameter(keyword, inspect.Parameter.KEYWORD_ONLY, default=_usual(setting))


def help_of(command: str) -> Iterator[str]:
    for keyword, setting in settings_of(command).items():
        text = re.sub("--([a-z-]+)", lambda m: m[1].replace("-", "_"), setting.help.decode())
        if setting.choice_count:
            text += ": " + b", ".join(setting.choices[: setting.choice_count]).decode()
        elif setting.type == Type.WHOLE and setting.most <= 1024:
            text += f", {setting.least} to {setting.most}"
        heading = keyword + (f"={setting.argument.decode()}" if setting.argument else "")
        yield f"{heading}\n" + textwrap.indent(textwrap.fill(text, 72), "    ")


def _plain(value: Any, setting: Setting | None = None) -> Any:
    """NumPy's and pandas's values as Python's own. A Series keeps its index if that is wanted."""
    if hasattr(value, "_as_parameter_"):
        raise TypeError("a result is no setting: save its chart or its indices, and name that file")
    if is_table(value):
        return value
    has_keys = setting and setting.argument in (b"RAMP", b"NAME=VALUES")
    if hasattr(value, "to_dict") and has_keys:
        return value.to_dict()
    return value.tolist() if hasattr(value, "tolist") else value


def _separator(setting: Setting | None) -> str:
    """An argument such as A-B or K/N shows what parts its values."""
    parted = re.fullmatch(rb"\w(\W)\w", (setting and setting.argument) or b"")
    return parted[1].decode() if parted else ","


def _is_several(value: object) -> bool:
    return (
        isinstance(value, Iterable) and not isinstance(value, str | bytes) and not is_table(value)
    )


class Settings:
    """A riffle_settings, with the Python functions and tables that it names."""

    def __init__(self, command: str, job: Job, values: Iterable[tuple[str, Any]]) -> None:
        self._as_parameter_ = ctypes.c_void_p(call(library.riffle_settings_new, command.encode()))
        weakref.finalize(self, library.riffle_settings_free, self._as_parameter_)
        library.riffle_set_stop(self, job.stop)
        self._job = job
        self._has_players = command.startswith("gongzhu")
        self._named: dict[int, tuple[object, Agent | Source]] = {}
        self._known = settings_of(command)
        for keyword, value in values:
            setting = self._known.get(keyword.replace("-", "_")) or self._refuse(keyword)
            for word in self._words(setting, _plain(value, setting)):
                call(library.riffle_set, self, setting.name, encoded(word))

    def is_set(self, name: str) -> bool:
        return bool(library.riffle_is_set(self, name.encode()))

    def whole(self, name: str) -> int:
        return int(library.riffle_get_whole(self, name.encode()))

    def number(self, name: str) -> float:
        return float(library.riffle_get_number(self, name.encode()))

    def text(self, name: str) -> str | None:
        """None unless it was given."""
        text = self.is_set(name) and library.riffle_get_text(self, name.encode(), 0)
        return os.fsdecode(text) if text else None

    def _refuse(self, keyword: str) -> NoReturn:
        nearest = difflib.get_close_matches(keyword, [*self._known, "progress"], 1, 0.5)
        message = f"unknown option {keyword}" + "".join(f"; did you mean {n}?" for n in nearest)
        try:
            call(library.riffle_set, self, encoded(keyword), None)
        except SettingError as error:
            if not str(error).startswith("unknown option"):
                message = str(error).replace("-", "_")
        raise UnknownSettingError(message)

    def _words(self, setting: Setting, value: Any) -> list[str]:
        if value is None or (value is False and setting.type != Type.FLAG):
            return []
        if value is True and setting.type != Type.FLAG:
            raise SettingError(f"{setting.name.decode()} takes a value, not True")
        if setting.name == b"vary" and isinstance(value, Mapping):
            return [self._varied(name, values) for name, values in value.items()]
        if setting.name == b"file" and isinstance(value, Mapping | list | tuple):
            return [json.dumps(value, default=_as_json)]
        if setting.name in (b"strategy", b"indices") and isinstance(value, Mapping):
            raise SettingError(f"{setting.name.decode()} takes a DataFrame, but no dict")
        if setting.type == Type.LIST and _is_several(value):
            return [self._word(item) for item in value]
        word = self._word(value, _separator(setting))
        return [word] if word or not _is_several(value) else []

    def _varied(self, name: str, values: Any) -> str:
        setting = self._known.get(name.replace("-", "_"))
        values = _plain(values)
        if not _is_several(values) or isinstance(values, Mapping):
            return f"{name}={self._word(values)}"
        if setting and setting.type != Type.FLAG:
            values = [None if value is False else _plain(value, setting) for value in values]
        return f"{name}=" + "".join(f"{self._word(its, _separator(setting))};" for its in values)

    def _word(self, value: Any, separator: str = ",") -> str:
        value = _plain(value)
        if callable(value) or is_table(value):
            return self._name_of(value)
        if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
            return str(int(value))
        if isinstance(value, os.PathLike | bytes):
            return os.fsdecode(value)
        if isinstance(value, Mapping):
            return ",".join(self._word(step, ":") for step in value.items())
        if _is_several(value):
            return separator.join(map(self._word, value))
        return "none" if value is None else str(value)

    def _name_of(self, value: Any) -> str:
        """It has brackets, so that no function can pass for something that is built in."""
        if id(value) not in self._named:
            stem = getattr(value, "__name__", type(value).__name__).strip("<>")
            taken = {its.name for _, its in self._named.values()}
            names = (f"{stem}({number if number > 1 else ''})".encode() for number in count(1))
            self._named[id(value)] = (
                value,
                self._add(value, next(its for its in names if its not in taken)),
            )
        return str(self._named[id(value)][1].name.decode())

    def _add(self, value: Any, name: bytes) -> Agent | Source:
        if not self._has_players or is_table(value):
            source = source_of(value, name, self._job)
            call(library.riffle_add_source, self, ctypes.byref(source))
            return source
        agent = Agent(ctypes.sizeof(Agent), name, answer=Answer(_answer_of(value, self._job)))
        call(library.riffle_add_agent, self, ctypes.byref(agent))
        return agent


def _as_json(value: Any) -> object:
    return value.tolist() if hasattr(value, "tolist") else repr(value)


def _answer_of(player: Player, job: Job) -> Callable[[int, bytes, int, int], bool]:
    def answer(_context: int, request: bytes, reply: int, room: int) -> bool:
        is_probe = False
        try:
            asked = json.loads(request)
            is_probe = "probe" in asked
            answered = player(asked)
            if room:
                line = json.dumps(answered, default=_as_json).encode()[: room - 1] + b"\0"
                ctypes.memmove(reply, line, len(line))
        except BaseException as failure:
            # A player need only be able to play the deals of the run.
            if not is_probe:
                job.fail(failure)
            return False
        return True

    return answer
