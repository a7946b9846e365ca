"""Monte Carlo studies of Black Jack and Gongzhu.

Each command of riffle is a function here, and its options are keywords:

    run = riffle.casino.sim(decks=6, h17=True, variance_reduction=True, seed=1)
    run["ev"].mean, run["ev"].se
"""

from collections.abc import Callable as _Callable

from riffle import blackjack, casino, gongzhu
from riffle._arrays import packs
from riffle._commands import function_for as _function_for
from riffle._library import library as _library
from riffle._sources import Hand
from riffle._task import Task as _Task
from riffle.errors import Error, FileError, InputError, Interrupted, Note, SettingError, TooLarge
from riffle.result import Estimate, Result, load
from riffle.verdict import Verdict

__version__: str = _library.riffle_version().decode()

merge: _Callable[..., Result] = _function_for("merge", _Task.merge, globals())
report: _Callable[..., str] = _function_for("report", _Task.report, globals())

__all__ = [
    "Error",
    "Estimate",
    "FileError",
    "Hand",
    "InputError",
    "Interrupted",
    "Note",
    "Result",
    "SettingError",
    "TooLarge",
    "Verdict",
    "blackjack",
    "casino",
    "gongzhu",
    "load",
    "merge",
    "packs",
    "report",
]
