"""What riffle raises, and how it warns."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from riffle.result import Result


class Error(Exception):
    """A failure, in the library's words. `result` has the packs that were played before it."""

    result: Result | None = None


class SettingError(Error, ValueError):
    """A setting is out of range, or at odds with another."""


class UnknownSettingError(SettingError, TypeError):
    """A keyword is no setting of that command."""


class InputError(Error, ValueError):
    """A text, a file or a player broke its rules. `line` and `column` count from 1, or are 0."""

    line = column = 0


class FileError(Error, OSError):
    """A file could not be read or written, or a program could not start."""


# Python ends a script by SIGINT only for KeyboardInterrupt itself, and exits 1 for a subclass.
if TYPE_CHECKING:

    class Interrupted(KeyboardInterrupt):
        """Ctrl-C stopped a run. `result` has the packs played so far, if there were any."""

        result: Result | None

else:
    Interrupted = KeyboardInterrupt


class Note(UserWarning):
    """What the command says on standard error, such as a precision that was not reached."""
