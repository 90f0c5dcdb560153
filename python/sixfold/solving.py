"""Solving, checking, hints and explanations. docs/commands.md lists the codes in their results."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, Unpack

from . import _core
from .errors import Stopped
from .puzzles import Move, Puzzle, Solution, TilePuzzle
from .reading import Answer, answer_of
from .running import Options, events, limits_of, outcome
from .values import Record, Value, records

Status = Literal["solvable", "unsolvable", "unknown"]


def solutions(puzzle: Puzzle, n: int | None = None, **options: Unpack[Options]) -> Iterator[Solution]:
    """Each distinct solution, or up to `n`, lazily. Dropping the iterator stops the search."""
    task = _core.solve(puzzle, n, limits_of(options))
    return (Solution(puzzle, **found) for _, found in events(task, options))


def solve(puzzle: Puzzle, **options: Unpack[Options]) -> Solution | None:
    """A solution, or None if it is proved that there is none. A limit raises Stopped."""
    found = outcome(_core.solve(puzzle, 1, limits_of(options)), options)
    return Solution(puzzle, **found["solution"]) if found else None


@dataclass(frozen=True, repr=False)
class Repair(Value):
    """One slip which, put right, makes a tile puzzle solvable."""

    kind: str
    tile: str
    edges: tuple[str, ...]
    text: str
    peg: int | None = None
    back: bool = False


@dataclass(frozen=True, repr=False)
class Diagnosis(Value):
    status: Status
    reason: str = ""
    text: str = ""
    repairs: tuple[Repair, ...] = ()
    _report: str = field(default="", repr=False, compare=False)


def diagnose(puzzle: Puzzle, **options: Unpack[Options]) -> Diagnosis:
    """Whether it has a solution. If not: why not, and the likeliest repairs first."""
    found = outcome(_core.diagnose(puzzle, limits_of(options)), options)
    [result] = records(found["records"])
    repairs = tuple(map(Repair._of, result.get("repairs", ())))
    return Diagnosis._of(result, repairs=repairs, _report=found["report"])


def with_repair(puzzle: TilePuzzle, repair: Repair) -> TilePuzzle:
    """The puzzle with that slip put right."""
    return replace(_core.with_repair(puzzle, repair), folder=puzzle.folder)


@dataclass(frozen=True, repr=False)
class Fault(Value):
    kind: str
    text: str
    pegs: tuple[int, ...] = ()
    cells: tuple[str, ...] = ()
    side: int | None = None
    difference: int | None = None


@dataclass(frozen=True, repr=False)
class Verdict(Value):
    """True if the answer is right. `correct` is None if a limit left that open."""

    correct: bool | None
    faults: tuple[Fault, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.correct)

    def __str__(self) -> str:
        return "\n".join(fault.text for fault in self.faults) or "Correct."


def check(puzzle: Puzzle, answer: Answer = None, **options: Unpack[Options]) -> Verdict:
    """Judges the puzzle's givens together with the answer."""
    found = outcome(_core.check(puzzle, answer_of(puzzle, answer), limits_of(options)), options)
    [verdict] = records(found["records"])
    return Verdict(verdict["correct"], tuple(map(Fault._of, verdict["faults"])))


@dataclass(frozen=True, repr=False)
class Step(Value):
    """One more number (`cell`, `value`) or tile (`peg`, `tile`, `edges`), with its reason in stages."""

    rule: str
    text: str = field(repr=False)
    where: str = field(repr=False)
    why: str = field(repr=False)
    cases: tuple[str, ...] = field(repr=False)
    move: str = field(repr=False)
    about: tuple[int | str, ...] = field(repr=False)
    cell: str | None = None
    value: int | None = None
    peg: int | None = None
    tile: str | None = None
    edges: tuple[str, ...] = ()
    flipped: bool = False

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, repr=False)
class Mistake(Value):
    """A move that has to be taken back."""

    kind: str
    text: str
    peg: int | None = None
    cell: str | None = None


@dataclass(frozen=True, repr=False)
class Hint(Value):
    """`status` is that of the position as it stands. The steps go on from `position`, which is what
    `take_back` and `shifted` leave of it."""

    status: Status
    reason: str = ""
    text: str = ""
    steps: tuple[Step, ...] = ()
    take_back: tuple[Mistake, ...] = ()
    fewest: bool = True
    shifted: tuple[Move, ...] = ()
    position: Puzzle | None = field(default=None, repr=False)
    _report: str = field(default="", repr=False, compare=False)


def hint(
    puzzle: Puzzle,
    answer: Answer = None,
    *,
    steps: int | None = 1,
    stage: Literal["where", "why", "move"] = "move",
    **options: Unpack[Options],
) -> Hint:
    """Judges the moves so far, and gives the next steps: with None, all. Its `str` ends at `stage`."""
    found = outcome(_core.hint(puzzle, answer_of(puzzle, answer), steps, stage, limits_of(options)), options)
    *taken, result = records(found["records"])
    position = found["position"]
    if position and isinstance(puzzle, TilePuzzle):
        position = replace(position, folder=puzzle.folder)
    return Hint._of(
        result,
        steps=tuple(map(Step._of, taken)),
        take_back=tuple(map(Mistake._of, result.get("take_back", ()))),
        shifted=tuple(map(Move._of, result.get("shifted", ()))),
        position=position,
        _report=found["report"],
    )


@dataclass(frozen=True, repr=False)
class Explanation(Value):
    """The records of `explain`, as dicts."""

    facts: Record
    lines: list[Record] = field(repr=False)
    relations: list[Record] = field(repr=False)
    sums: Record | None = field(repr=False)
    _report: str = field(default="", repr=False, compare=False)

    __hash__ = None  # type: ignore[assignment]


def explain(puzzle: Puzzle, **options: Unpack[Options]) -> Explanation:
    """The puzzle's board, the size of its search, its symmetries and its relations."""

    def report(as_json: bool) -> str:
        return str(outcome(_core.explain(puzzle, as_json, limits_of(options)), options)["report"])

    by_type: dict[str, list[Record]] = {}
    for record in records(report(True)):
        del record["puzzle"]
        by_type.setdefault(record.pop("type"), []).append(record)
    if "facts" not in by_type:
        raise Stopped(by_type["result"][0]["reason"], by_type["result"][0]["text"])
    sums = by_type["sums"][0] if "sums" in by_type else None
    return Explanation(
        by_type["facts"][0], by_type.get("line", []), by_type.get("relation", []), sums, report(False)
    )


def watch(puzzle: Puzzle, **options: Unpack[Options]) -> Iterator[str]:
    """A picture in characters of each step of the search for a solution."""
    return (frame for _, frame in events(_core.watch(puzzle, limits_of(options)), options))
