"""What riffle raises, and how it warns."""

from typing import TYPE_CHECKING, Any


class Error(Exception):
    """A failure, in the library's words. `result` is a Result of the packs before it, or None."""

    result: Any = None  # Result's module imports this one, so this cannot name it


class SettingError(Error, ValueError):
    """A setting is out of range, or at odds with another."""


class UnknownSettingError(SettingError, TypeError):
    """A keyword is no setting of that command."""


class InputError(Error, ValueError):
    """A text, a file or a player broke its rules. `line` and `column` count from 1, or are 0."""

    line = column = 0


class FileError(Error, OSError):
    """A file could not be read or written, or a program could not start."""


class TooLarge(Error, MemoryError):
    """The arrays that were asked for would not fit in memory."""


# Python ends a script by SIGINT only for KeyboardInterrupt itself, and exits 1 for a subclass.
if TYPE_CHECKING:

    class Interrupted(KeyboardInterrupt):
        """Ctrl-C stopped a run. `result` has the packs played so far, if there were any."""

        result: Any

else:
    Interrupted = KeyboardInterrupt


class Note(UserWarning):
    """What the command says on standard error, such as a precision that was not reached."""
