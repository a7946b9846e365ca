"""Writes each game's signatures into a folder as a stub, for editors and type checkers.

The build of a wheel runs it, so the stubs follow the library's table of settings.
"""

import inspect
import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

from riffle import blackjack, casino, gongzhu
from riffle._commands import Command

_IMPORTS = """\
from typing import Any, Literal, overload

from riffle._job import ShowProgress
from riffle.result import Result
from riffle.verdict import Verdict
"""


def _declared(parameter: inspect.Parameter) -> str:
    if parameter.kind == parameter.VAR_POSITIONAL:
        return f"*{parameter.name}: Any"
    kind = "bool | None" if parameter.default is False else "Any"
    kind = "ShowProgress | bool | None" if parameter.name == "progress" else kind
    return f"{parameter.name}: {kind} = {parameter.default!r}"


def _declarations(function: Command) -> Iterator[str]:
    signature = inspect.signature(function)
    declared = {name: _declared(its) for name, its in signature.parameters.items()}
    star = [] if "operands" in declared else ["*"]
    forms = [(declared, signature.return_annotation.__name__)]
    if "explain" in declared and signature.return_annotation is not str:
        forms.insert(0, ({**declared, "explain": "explain: Literal[True]"}, "str"))
    for parameters, answer in forms:
        yield from ["@overload"] * (len(forms) > 1)
        yield f"def {function.__name__}({', '.join([*star, *parameters.values()])}) -> {answer}:"
        yield f"    {function.__doc__!r}"


def _stub_of(game: ModuleType) -> Iterator[str]:
    yield f"{game.__doc__!r}\n{_IMPORTS}"
    for name in game.__all__:
        function = getattr(game, name)
        if function.__module__ == game.__name__:
            yield from _declarations(function)
        else:
            yield f"from {function.__module__} import {name} as {name}"


if __name__ == "__main__":
    for game in (blackjack, casino, gongzhu):
        path = Path(sys.argv[1], game.__name__.removeprefix("riffle.") + ".pyi")
        path.write_text("\n".join(_stub_of(game)) + "\n", encoding="utf-8")
