"""An exception for each status of the C ABI."""

import operator
from typing import Any, SupportsIndex


class Error(ValueError):
    """Input that the library refuses. Nothing has changed.

    Attributes:
        message: The reason, without the line.
        code: The rule that forbids a move, or the option at fault, or "".
        line: From 1, or None where the input has no lines.
    """

    def __init__(self, message: str, code: str = "", line: int | None = None) -> None:
        super().__init__(message if line is None else f"line {line}: {message}")
        self.message = message
        self.code = code
        self.line = line


class BadArgumentError(Error):
    """A seat, a bot, a size or an array that makes no sense."""


class _OutOfRangeError(BadArgumentError, TypeError):
    """An integer that C cannot hold, which the manual promises is a TypeError too."""


class UnknownGameError(Error):
    """There is no game of that name."""


class BadOptionError(Error):
    """The game has no such option, or the option no such value."""


class BadNotationError(Error):
    """The text is not an action of this game."""


class IllegalMoveError(Error):
    """A rule forbids the action.

    Attributes:
        refusal: From `apply` and `check`, the rule and its arguments as plain data.
    """

    refusal: dict[str, Any] | None = None


class BadRecordError(Error):
    """The text is not a record."""


class BadSnapshotError(Error):
    """The text is not a possible snapshot, view, totals or batch."""


class NewerFormatError(Error):
    """A later release wrote the text."""


class OverLimitError(Error):
    """The input is past one of the library's limits."""


_BY_STATUS: dict[int, type[Error]] = {
    1: BadArgumentError,
    2: UnknownGameError,
    3: BadOptionError,
    4: BadNotationError,
    5: IllegalMoveError,
    6: BadRecordError,
    7: BadSnapshotError,
    8: NewerFormatError,
    9: OverLimitError,
    10: BadArgumentError,
}
_OUT_OF_MEMORY = 11


def from_status(
    status: int, message: bytes, code: bytes, line: int, refusal: dict[str, Any] | None
) -> Exception:
    """Makes the exception for a tbr_error. The extension module calls this."""
    text = message.decode(errors="replace")
    if status not in _BY_STATUS:
        return MemoryError(text) if status == _OUT_OF_MEMORY else RuntimeError(text)
    error = _BY_STATUS[status](text, code.decode(errors="replace"), line or None)
    if isinstance(error, IllegalMoveError):
        error.refusal = refusal
    return error


def out_of_range(name: str, given: SupportsIndex, unsigned: bool) -> Exception:
    """Makes the exception for an integer that C cannot hold. The extension module calls this."""
    number = operator.index(given)
    shown = number if number.bit_length() <= 128 else f"a number of {number.bit_length()} bits"
    if unsigned:
        return _OutOfRangeError(f"{name} must be from 0 to 2**64 - 1, not {shown}")
    return _OutOfRangeError(f"{name} is far too {'large' if number > 0 else 'small'}: {shown}")
