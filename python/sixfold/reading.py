"""Puzzles and answers from text, files and lists. Lists are written out for the library's reader."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from operator import index
from pathlib import Path
from typing import Any, NamedTuple, SupportsIndex, cast

from . import _core
from .errors import InputError, warn_of_line
from .puzzles import MagicPuzzle, Puzzle, Solution, TilePuzzle

File = str | os.PathLike[str]
Label = str | int
Labels = str | Iterable[Label]
Rows = Iterable[Iterable[int | None]] | Iterable[int | None]
Answer = Solution | str | bytes | Mapping[str, int] | Iterable[Any] | None

_REPEATABLE = frozenset(_core.repeatable_settings())
_SHAPES = {3: "triangle", 4: "square", 6: "hexagon"}
_SEVEN_OF_DIGITS = re.compile("\n".join([r"(?:\d{6}|\d(?: \d){5})"] * 7), re.ASCII)


class Setting(NamedTuple):
    name: str
    value: str


def _is_list(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, (str, bytes))


def _flat(value: Any) -> Iterator[object]:
    if _is_list(value):
        for item in value:
            yield from _flat(item)
    else:
        yield os.fspath(value) if isinstance(value, os.PathLike) else value


def _spelt(value: object) -> str:
    if isinstance(value, range) and value.step == 1 and value.stop > value.start:
        return f"{value.start}..{value.stop - 1}"
    return "" if value is True else _core.words(_flat(value)) if _is_list(value) else str(value)


def settings_of(keywords: Mapping[str, Any]) -> list[Setting]:
    settings = []
    for keyword, value in keywords.items():
        if value is None or value is False:
            continue
        name = keyword.replace("_", "-")
        if name in _REPEATABLE and _is_list(value):
            values = value.items() if isinstance(value, Mapping) else value
            settings += [Setting(name, _spelt(each)) for each in values]
        else:
            settings.append(Setting(name, _spelt(value)))
    return settings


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
    """A puzzle of these tiles, which a dict names. Each is a list of labels, or a line of a file."""
    named = tiles if isinstance(tiles, Mapping) else {}
    given: list[Labels] = [tiles] if isinstance(tiles, str) else list(named.values() or tiles)
    shape = settings.get("shape")
    lines: list[str] = []
    for tile in given:
        if not isinstance(tile, str):
            labels = list(tile)
            shape = shape or _SHAPES.get(len(labels))
            if not shape or shape != _SHAPES.get(len(labels)):
                raise InputError(f"{len(labels)} labels do not make a {shape or 'tile'}", len(lines) + 1)
            tile = _core.words(labels)
        lines.append(tile)
    if not settings and not named and _SEVEN_OF_DIGITS.fullmatch("\n".join(lines)):
        # Such sets come by the million, and the contest's format is the quickest to read.
        return cast(TilePuzzle, _read_one([*lines, "*\n"], {}))
    # With its name and its shape, a list leaves the reader nothing to guess.
    names = [_core.words([name]) for name in named] or [
        "" if isinstance(tile, str) else _core.default_name(number) for number, tile in enumerate(given)
    ]
    lines = [f"tile {name}: {line}" if name else line for name, line in zip(names, lines)]
    return cast(TilePuzzle, _read_one(lines, settings | {"kind": "tiles", "shape": shape}))


def _numbers(row: Any) -> str:
    """With signs, since a bare 0 may stand for an empty cell."""
    return " ".join("." if value is None else f"{index(value):+}" for value in row)


def _grid(rows: Iterable[Any]) -> list[str]:
    rows = list(rows)
    return [_numbers(row) for row in rows] if any(map(_is_list, rows)) else [_numbers(rows)]


def magic(grid: int | Rows | None = None, /, **settings: Any) -> MagicPuzzle:
    """A hexagon of this order, a figure with these rows (None for an empty cell), or just the settings."""
    lines = []
    if _is_list(grid):
        lines = _grid(cast(Rows, grid))
    elif grid is not None:
        settings["magic"] = index(cast(SupportsIndex, grid))
    elif all(settings.get(name) is None for name in ("magic", "figure", "line")):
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
    if isinstance(puzzle, TilePuzzle):
        moves = [(move.peg, move.tile, move.edges) if hasattr(move, "peg") else move for move in moves]
        lines = [_core.words(_flat(move)) for move in moves]
    elif isinstance(answer, Mapping):
        lines = [f"given: {_core.words(move)}" for move in moves]
    elif all(hasattr(move, "cell") for move in moves):
        lines = [f"given: {move.cell} {move.value}" for move in moves]
    else:
        lines = _grid(moves)
    return "\n".join(lines) or None
