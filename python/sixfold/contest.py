"""The contest problem "The Programmer's Hex": its report, its test data and its judge."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, Unpack

from . import _core
from .generating import wish_of
from .puzzles import Puzzle
from .reading import Label
from .running import Options, limits_of, outcome as outcome_of, take_options
from .values import Value

__all__ = ["Ruling", "generate", "judge", "report", "validate"]


def report(puzzles: Iterable[Puzzle]) -> str:
    """Solves the sets, and gives the contest's report on them."""
    return _core.contest_report(puzzles)


def validate(text: str | bytes) -> int:
    """The number of sets. Raises InputError unless the text is strictly a contest input."""
    return _core.validate_contest(text)


def generate(
    n: int = 1,
    *,
    outcome: Literal["none", "one", "many", "mixed"] = "one",
    labels: int | str | Iterable[Label] | None = None,
    **settings: Any,
) -> str:
    """Strict input of `n` new sets, with so many solutions each."""
    options = take_options(settings)
    task = _core.generate_contest(wish_of(n, labels, settings), outcome, limits_of(options))
    return str(outcome_of(task, options)["report"])


@dataclass(frozen=True, repr=False)
class Ruling(Value):
    """True if the output is right."""

    finding: Literal["right", "wrong", "unreadable"]
    text: str

    def __bool__(self) -> bool:
        return self.finding == "right"


def judge(input: str | bytes, output: str | bytes, **options: Unpack[Options]) -> Ruling:
    """Judges the answers to a whole file of puzzles."""
    return Ruling(**outcome_of(_core.judge(input, output, limits_of(options)), options))
