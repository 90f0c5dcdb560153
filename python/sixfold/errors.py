"""What sixfold raises, and what it warns of."""

import sys
import warnings
from types import FrameType


class InputError(ValueError):
    """Text, a puzzle or a request that makes no sense.

    `line` counts from 1, and `line_text` is that line. `setting` names the keyword at fault. Each is
    None where it does not apply.
    """

    def __init__(
        self, cause: str, line: int | None = None, line_text: str | None = None, setting: str | None = None
    ) -> None:
        super().__init__(cause)
        self.cause, self.line, self.line_text, self.setting = cause, line, line_text, setting
        self.file: str | None = None

    def __str__(self) -> str:
        place = ", ".join(filter(None, [self.file, f"line {self.line}" if self.line else None]))
        return f"{place}: {self.cause}" if place else self.cause


class Stopped(Exception):
    """A limit ended a search before its answer was known. `reason` is a code such as `time-limit`."""

    def __init__(self, reason: str, text: str) -> None:
        super().__init__(reason, text)
        self.reason, self.text = reason, text

    def __str__(self) -> str:
        return self.text


class Note(UserWarning):
    """Something to know of, such as a line that was passed over, or tiles that print very small."""


def warn(text: str) -> None:
    """Issues a Note, as from the line that called this package."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(text, Note, stacklevel=level)


def warn_of_line(line: int, text: str) -> None:
    warn(f"line {line}: {text}" if line else text)
