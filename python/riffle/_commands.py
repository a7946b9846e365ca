"""A function for each of the library's commands, made from its table of settings."""

import inspect
from collections.abc import Callable
from itertools import count, takewhile
from typing import Any

from riffle._job import Job, ShowProgress
from riffle._library import Type, Use, library
from riffle._settings import Settings, help_of, parameters_of, settings_of
from riffle._task import Task, finish
from riffle.errors import UnknownSettingError
from riffle.result import Result

Command = Callable[..., Any]


def _help_for(name: str, does: str | None, operands_are: str | None, about: str) -> str:
    operands = f" Operands: {operands_are}." if operands_are else ""
    progress = "progress\n    whether to show it, or a function of the packs done and expected"
    head = f"{does}\n\nIt is the command `riffle {name}`.{operands}\n{about}"
    return "\n".join([head, *help_of(name), progress])


def function_for(name: str, method: Callable[[Task], Any], namespace: dict[str, Any]) -> Command:
    named = next((key for key, row in settings_of(name).items() if row.is_operand), None)
    reads_results = method in (Task.price, Task.merge, Task.report)
    unnamed: dict[object, str] = {Task.score: "text", Task.check: "the words of a command"}
    operands_are = "results" if reads_results else unnamed.get(method, named)
    takes_list = reads_results or method is Task.check
    takes_several = takes_list or (named and settings_of(name)[named].type == Type.LIST)

    def command(*operands: Any, progress: ShowProgress | bool | None = None, **given: Any) -> Any:
        if method is Task.score and "text" in given:
            operands += (given.pop("text"),)
        if takes_list and len(operands) == 1 and isinstance(operands[0], list | tuple):
            operands = tuple(operands[0])
        if not takes_several and len(operands) > bool(operands_are):
            wanted = f"one {operands_are}" if operands_are else "only keywords"
            raise TypeError(f"{name} takes {wanted}")
        job = Job(progress)
        values = [(named, operand) for operand in operands if named]
        settings = Settings(name, job, [*values, *given.items()])
        return finish(Task(job, settings, [] if named else operands), method)

    several = inspect.Parameter("operands", inspect.Parameter.VAR_POSITIONAL)
    progress = inspect.Parameter("progress", inspect.Parameter.KEYWORD_ONLY, default=None)
    parameters = [several] * bool(operands_are) + [*parameters_of(name), progress]
    answer = Result if method is Task.run else inspect.signature(method).return_annotation
    command.__name__ = command.__qualname__ = name.split()[-1]
    command.__module__ = namespace["__name__"]
    command.__dict__["__signature__"] = inspect.Signature(parameters, return_annotation=answer)
    about = (namespace["__doc__"] or "").partition("\n")[2] if " " in name else ""
    command.__doc__ = _help_for(name, method.__doc__, operands_are, about)
    return command


def rows_function(name: str, verb: str, namespace: dict[str, Any]) -> Command:
    """The same as `play`, with arrays in place of its text."""
    open_rows = function_for(name, Task.rows, namespace)
    of_text = {"format", "output"}

    def rows(*, batch: float | None = None, **given: Any) -> Any:
        if of_text & set(given):
            raise UnknownSettingError(f"{verb} returns arrays; play writes text to a file")
        reader = open_rows(**given)
        return reader.read() if batch is None else reader.batches(batch)

    listed = inspect.signature(open_rows).parameters
    batch = inspect.Parameter("batch", inspect.Parameter.KEYWORD_ONLY, default=None)
    parameters = [batch, *(its for key, its in listed.items() if key not in of_text)]
    rows.__dict__["__signature__"] = inspect.Signature(parameters, return_annotation=Any)
    rows.__name__ = rows.__qualname__ = verb
    rows.__module__, rows.__doc__ = open_rows.__module__, open_rows.__doc__
    return rows


def commands_of(game: str, namespace: dict[str, Any]) -> None:
    """Puts the game's commands into its module."""
    verbs = (verb for verb in ("score", "deal", "check") if settings_of(f"{game} {verb}"))
    methods: dict[str, Callable[[Task], Any]] = {verb: getattr(Task, verb) for verb in verbs}
    for study in takewhile(bool, map(library.riffle_study_name, count())):
        its_game, verb = study.decode().split()
        if its_game == game:
            methods[verb] = getattr(Task, Use(library.riffle_study_use(study)).name.lower())
    for verb, method in methods.items():
        namespace[verb] = function_for(f"{game} {verb}", method, namespace)
        namespace["__all__"].append(verb)
    namespace["__dir__"] = namespace["__all__"].copy
