"""Puzzles and solutions. They mirror include/sixfold/puzzle.hpp, which describes each field."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from . import _core
from .values import Record, Value, records

Figure = Literal[
    "hexagon", "square", "semimagic", "pandiagonal", "associative", "star", "triangle", "t-hexagon", "own"
]


class Peg(NamedTuple):
    q: int
    r: int


class Tile(NamedTuple):
    name: str
    edges: tuple[str, ...]
    back: tuple[str, ...] = ()


class Placement(NamedTuple):
    """`tile` is an index into the puzzle's tiles."""

    peg: int
    tile: int
    turn: int = 0
    flipped: bool = False


@dataclass(frozen=True, repr=False)
class Picture(Value):
    """What is drawn for a label. Without `data`, the file is read when the puzzle is drawn."""

    label: str
    file: str
    data: bytes = field(default=b"", repr=False)


class Line(NamedTuple):
    cells: tuple[int, ...]
    sum: int | None = None


class Point(NamedTuple):
    x: float
    y: float


class Cell(NamedTuple):
    name: str
    place: Point | None = None


@dataclass(frozen=True, repr=False, kw_only=True)
class TilePuzzle(Value):
    """An edge-matching puzzle. Its `str` is a puzzle file. `folder` is where its pictures lie."""

    title: str = ""
    tiles: tuple[Tile, ...]
    pegs: tuple[Peg, ...]
    placed: tuple[Placement, ...] = ()
    border: str | None = None
    match: Literal["same", "exact", "opposite-case", "opposite-sign", "words"] = "same"
    shape: Literal["hexagon", "square", "triangle"] = "hexagon"
    turning: Literal["rotate", "none", "flip"] = "rotate"
    frame: tuple[str, ...] = ()
    half_words: tuple[str, str] = ("", "")
    pairs: tuple[tuple[str, str], ...] = ()
    pictures: tuple[Picture, ...] = ()
    folder: Path = field(default=Path(), compare=False, repr=False)

    def __str__(self) -> str:
        return _core.puzzle_text(self)

    def _repr_svg_(self) -> str:
        return _core.svg(with_pictures(self), None)


@dataclass(frozen=True, repr=False, kw_only=True)
class MagicPuzzle(Value):
    """A magic figure, empty or partly filled. Its `str` is a puzzle file."""

    title: str = ""
    figure: Figure
    order: int
    values: tuple[int, ...] = ()
    sum: int | None = None
    givens: tuple[int | None, ...] = ()
    lines: tuple[Line, ...] = ()
    cells: tuple[Cell, ...] = ()
    pool: bool = False

    def __str__(self) -> str:
        return _core.puzzle_text(self)

    def _repr_svg_(self) -> str:
        return _core.svg(self, None)


Puzzle = TilePuzzle | MagicPuzzle


def with_pictures(puzzle: Puzzle) -> Puzzle:
    """The library opens no file, so whoever draws has to."""
    if not isinstance(puzzle, TilePuzzle):
        return puzzle
    pictures = list(puzzle.pictures)
    for index, picture in enumerate(pictures):
        if not picture.data and not picture.file.startswith("icon:"):
            path = puzzle.folder / picture.file
            if not path.is_file():
                raise FileNotFoundError(f"the picture {path} is missing, or no plain file")
            pictures[index] = replace(picture, data=path.read_bytes())
    return replace(puzzle, pictures=tuple(pictures))


@dataclass(frozen=True, repr=False)
class Move(Value):
    """A tile on a peg, and the labels that it shows.

    A hexagon lies at `q` and `r`, and other shapes at `x` and `y`. A triangle has `up` as well.
    """

    peg: int
    tile: str
    edges: tuple[str, ...]
    flipped: bool = False
    q: int | None = None
    r: int | None = None
    x: int | None = None
    y: int | None = None
    up: bool | None = None


@dataclass(frozen=True, repr=False)
class Solution(Value):
    """A finished puzzle. What belongs to the other kind of puzzle is empty."""

    puzzle: Puzzle = field(repr=False, hash=False)
    placements: tuple[Placement, ...] = ()
    values: tuple[int, ...] = ()

    @cached_property
    def _record(self) -> Record:
        return records(_core.solution_report(self, True))[0]

    @property
    def tiles(self) -> list[Move]:
        """What lies on each peg."""
        return [Move._of(each) for each in self._record.get("tiles", ())]

    @property
    def rows(self) -> list[list[int]]:
        """The numbers, where the figure has rows."""
        return [list(row) for row in self._record.get("rows", ())]

    @property
    def cells(self) -> dict[str, int]:
        """The numbers by the names of their cells."""
        names = self._record.get("cells") or map(_core.default_name, range(len(self.values)))
        return dict(zip(names, self.values))

    @property
    def sum(self) -> int | None:
        """The common sum of the lines."""
        stated = self.puzzle.sum if isinstance(self.puzzle, MagicPuzzle) else None
        return self._record.get("sum") if stated is None else stated

    def __str__(self) -> str:
        return _core.solution_report(self, False).rstrip("\n")

    def _repr_svg_(self) -> str:
        return _core.svg(with_pictures(self.puzzle), self)
