"""Puzzles and answers from text, files and lists."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Set
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from . import _core
from .errors import InputError, warn_of_line
from .puzzles import MagicPuzzle, Placement, Puzzle, Solution, TilePuzzle
from .spelling import grid_lines, in_order, is_list, move_text, settings_of

File = str | os.PathLike[str]
Label = str | int
Labels = str | Iterable[Label]
Rows = Iterable[Iterable[int | None]] | Iterable[int | None]
Answer = Solution | str | bytes | Mapping[Any, Any] | Iterable[Any] | None

_SHAPES = {sides: name for name, sides in _core.tile_shapes()}
_SEVEN_OF_DIGITS = re.compile(r"(?:\d{6}\n|\d \d \d \d \d \d\n){7}\*\n", re.ASCII)


@contextmanager
def blaming(path: File) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        if not error.setting:
            error.file = os.fspath(path)
        raise


def read(text: str | bytes, /, *, encoding: str = "", **settings: Any) -> list[Puzzle]:
    """Every puzzle in the text of a puzzle file. The settings win over its own."""
    if isinstance(text, str):
        text, encoding = text.encode(), ""
    return _core.read(text, settings_of(settings), encoding, warn_of_line)


def load(path: File, /, *, encoding: str = "", **settings: Any) -> list[Puzzle]:
    """Every puzzle in a file."""
    with blaming(path):
        puzzles = read(Path(path).read_bytes(), encoding=encoding, **settings)
    folder = Path(path).absolute().parent
    return [replace(each, folder=folder) if isinstance(each, TilePuzzle) else each for each in puzzles]


def _read_one(lines: list[str], settings: Mapping[str, Any]) -> Puzzle:
    puzzles = _core.read("\n".join(lines).encode(), settings_of(settings), "", warn_of_line)
    if len(puzzles) > 1:
        raise InputError("these are several puzzles, which `read` takes")
    return puzzles[0]


def tiles(tiles: Iterable[Labels] | Mapping[str, Labels], /, **settings: Any) -> TilePuzzle:
    """A puzzle of these tiles, which a dict names. Each is a list of labels, or typed as in a file."""
    if isinstance(tiles, str):
        return cast(TilePuzzle, _read_one([tiles], settings | {"kind": "tiles"}))
    named = tiles if isinstance(tiles, Mapping) else {}
    shape, border = settings.get("shape"), settings.get("border")
    lines: list[str] = []
    for tile in named.values() or tiles:
        if not isinstance(tile, str):
            labels = tile if type(tile) is list else in_order(tile, "a tile's labels")
            shape = shape or _SHAPES.get(len(labels))
            if not shape or shape != _SHAPES.get(len(labels)):
                raise InputError(f"{len(labels)} labels do not make a {shape or 'tile'}", len(lines) + 1)
            tile = _core.words(labels)
            if isinstance(border, str):
                settings["border"] = [border]  # to be taken to the letter, as these labels are
        lines.append(tile)
    if not settings and not named and len(lines) == 7:
        # Such sets come by the million, and the contest's strict format is the quickest to read.
        contest_set = "\n".join(lines) + "\n*\n"
        if _SEVEN_OF_DIGITS.fullmatch(contest_set):
            [puzzle] = _core.read(contest_set.replace(" ", "").encode(), (), "", warn_of_line)
            return cast(TilePuzzle, puzzle)
    # With a name, no tile can pass for a heading, a title or a setting.
    names = [_core.words([name]) for name in named] or map(_core.default_name, range(len(lines)))
    lines = [f"tile {name}: {line}" for name, line in zip(names, lines)]
    found = cast(TilePuzzle, _read_one(lines, settings | {"kind": "tiles", "shape": shape}))
    if len(found.tiles) != len(lines):
        raise InputError(f"expected one tile in each of {len(lines)} items, but found {len(found.tiles)}")
    return found


def magic(grid: int | Rows | None = None, /, **settings: Any) -> MagicPuzzle:
    """A hexagon of this order, a figure with these rows (None for an empty cell), or just the settings."""
    has_figure = any(settings.get(name) is not None for name in ("magic", "figure"))
    lines = []
    if is_list(grid):
        lines = grid_lines(grid)
        if not has_figure and len(lines) > 1 and {len(line.split()) for line in lines} == {len(lines)}:
            settings["figure"] = f"square {len(lines)}"
    elif grid is not None:
        if has_figure:
            raise TypeError('an order makes a hexagon: write any other figure as figure="square 4"')
        settings["magic"] = grid
    elif not has_figure and settings.get("line") is None:
        raise TypeError("magic() needs an order, rows, `figure` or `line`")
    return cast(MagicPuzzle, _read_one(lines, settings | {"kind": "magic"}))


def preset(name: str, /, **settings: Any) -> Puzzle:
    """The built-in puzzle of this name."""
    return read(_core.preset_text(name), **settings)[0]


def presets() -> dict[str, str]:
    """The name of each built-in puzzle, with its credit."""
    return dict(_core.presets())


def answer_of(puzzle: Puzzle, answer: Answer) -> Solution | str | bytes | None:
    if answer is None or isinstance(answer, (str, bytes)):
        return answer
    if isinstance(answer, Solution):
        # Its tiles go by their places in its own puzzle's list.
        return answer if answer.puzzle == puzzle else str(answer)
    moves = list(answer.items() if isinstance(answer, Mapping) else answer)
    if not moves:
        return None
    if all(isinstance(move, Placement) for move in moves):
        return Solution(puzzle, tuple(moves))
    if isinstance(puzzle, TilePuzzle):
        return "\n".join(map(move_text, moves))
    if all(hasattr(move, "cell") for move in moves):
        answer = {step.cell: step.value for step in moves}
    if isinstance(answer, Mapping):
        return "\n".join(f"given: {each.value}" for each in settings_of({"given": answer})) or None
    return "\n".join(grid_lines(answer if isinstance(answer, Set) else moves))
