"""Casino Black Jack: house rules, counts, index plays and bets.

A strategy is "basic", "perfect", "stick:17", the path of a chart, a DataFrame, or a function of the
hand, the up card and the count that returns a chart's cell.
"""

from typing import TYPE_CHECKING

from riffle._arrays import expectations, shoes
from riffle._commands import Command, commands_of, rows_function

rounds = rows_function("casino play", "rounds", globals())

__all__ = ["expectations", "rounds", "shoes"]
commands_of("casino", globals())

if TYPE_CHECKING:

    def __getattr__(name: str) -> Command: ...
