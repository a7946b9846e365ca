"""Black Jack as the contest plays it, for wins.

A strategy is "stick:17", "stick:15/18", "best", "best:margin", "best:table", a chart's path, a
DataFrame, or a function of the hand, the up card and a count of 0 that returns "H" or "S".
"""

from typing import TYPE_CHECKING

from riffle._commands import Command, commands_of, rows_function

games = rows_function("blackjack play", "games", globals())

__all__ = ["games"]
commands_of("blackjack", globals())

if TYPE_CHECKING:

    def __getattr__(name: str) -> Command: ...
