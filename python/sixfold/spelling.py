"""Writes lists and keywords out for the library's reader, and refuses those that could mean two things."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Set
from typing import Any, NamedTuple

from . import _core
from .errors import InputError

_REPEATABLE = frozenset(_core.repeatable_settings())
_NUMBERS = ("values", "pool")
_SWITCHES = ("each-once", "halves", "plain", "solved", "tray")


class Setting(NamedTuple):
    name: str
    value: str


def is_list(value: object) -> bool:
    """A NumPy array without dimensions is a number."""
    return isinstance(value, Iterable) and not isinstance(value, str) and getattr(value, "ndim", 1) != 0


def in_order(items: Any, what: str) -> list[Any]:
    """Python would iterate over a dict's keys, the codes of bytes, or a set in any order."""
    if type(items) not in (list, tuple) and (
        not is_list(items) or isinstance(items, (Set, Mapping, bytes, bytearray))
    ):
        raise TypeError(f"expected {what} as a list, but found {items!r:.60}")
    return list(items)


def _flat(value: Any) -> Iterator[object]:
    if is_list(value):
        for item in in_order(value, "the parts of a setting"):
            yield from _flat(item)
    else:
        yield os.fspath(value) if isinstance(value, os.PathLike) else value


def move_text(move: Any) -> str:
    return _core.words(_flat((move.peg, move.tile, move.edges) if hasattr(move, "edges") else move))


def _cell_text(value: Any) -> str:
    """A sign makes a number no name. A 0 has none, so that the reader asks where it may mean "empty"."""
    if value is None or value != value:  # pandas has NaN for None
        return "."
    return re.sub(r"^(?=[1-9]\d*$)", "+", _core.words([value]))


def grid_lines(grid: Any) -> list[str]:
    rows = in_order(grid, "rows")
    rows = [in_order(row, "a row") for row in rows] if any(map(is_list, rows)) else [rows]
    if not all(rows):
        raise InputError("a row has no cells: write None for an empty one", rows.index([]) + 1)
    return [" ".join(map(_cell_text, row)) for row in rows]


def _spelt(name: str, value: Any) -> str:
    if name in _NUMBERS and isinstance(value, range) and value[2:]:
        return f"{value[0]},{value[1]},...,{value[-1]}"
    if is_list(value):
        return _core.words(_flat(list(value) if name in _NUMBERS and isinstance(value, Set) else value))
    return _core.spelling(value)


def _line_text(line: Any) -> str:
    """Its cells, or a pair of them and its own sum."""
    cells = list(line) if isinstance(line, Set) else in_order(line, "a line")
    if len(cells) == 2 and is_list(cells[0]) and not is_list(cells[1]):
        return f"{_line_text(cells[0])} = {_core.spelling(cells[1])}"
    return _core.words(cells)


def _repeats(name: str, value: Any) -> Iterator[str]:
    if isinstance(value, Mapping):
        value = [(key, each) for key, each in value.items() if name != "given" or each is not None]
        if name == "line":
            value = [(key.split() if isinstance(key, str) else key, total) for key, total in value]
    for each in value:
        if is_list(each) or hasattr(each, "edges"):
            yield _line_text(each) if name == "line" else move_text(each)
        # The parts of one, each taken for a whole one, would make another puzzle.
        elif name != "cell" and not re.search(r"[\s=,]", str(each)):
            raise TypeError(f"`{name}` is repeatable, so a list holds several: write one as {name}=[(...)]")
        else:
            yield _core.spelling(each)


def settings_of(keywords: Mapping[str, Any]) -> list[Setting]:
    settings = []
    for keyword, value in keywords.items():
        name = keyword.replace("_", "-")
        if name in _SWITCHES:
            settings += [Setting(name, "")] if value else []
        elif isinstance(value, bool):
            raise TypeError(f"`{keyword}` takes a value as in a file, not {value}")
        elif name in _REPEATABLE and is_list(value):
            settings += [Setting(name, each) for each in _repeats(name, value)]
        elif value is not None:
            settings.append(Setting(name, _spelt(name, value)))
    return settings
