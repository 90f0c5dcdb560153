"""Pictures, worksheets, cutting sheets, and models for other solvers."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import Any, Literal, overload

from . import _core
from .errors import InputError
from .generating import Design
from .puzzles import Puzzle, Solution, with_pictures
from .reading import Answer, File, answer_of
from .running import events, limits_of, take_options
from .spelling import settings_of
from .values import Value

Drawable = Puzzle | Solution | Design
Model = Literal["minizinc", "dimacs", "xcc"]


@dataclass(frozen=True, repr=False)
class Drawing(Value):
    """One file: a PDF of all the pages, or an SVG, PNG or DXF of one. Lengths are in millimetres."""

    name: str
    data: bytes = field(repr=False)
    pages: int
    width: float
    height: float

    def _repr_svg_(self) -> str | None:
        return self.data.decode() if self.name.lower().endswith(".svg") else None

    def _repr_png_(self) -> bytes | None:
        return self.data if self.name.lower().endswith(".png") else None


def _ending(name: str) -> str:
    return Path(name).suffix[1:]


def draw(
    what: Drawable | Iterable[Drawable],
    path: File | None = None,
    *,
    answer: Answer = None,
    keys: File | bool = False,
    format: Literal["svg", "pdf", "png", "dxf"] | None = None,
    title: str | None = None,
    bed: str | tuple[float, float] | None = None,
    **settings: Any,
) -> list[Drawing]:
    """Draws one or several. The keywords are the command's flags, and a search's options.

    With a `path`, whose ending gives the format, it also writes the files. `keys` names another file for
    the solutions; without a `path` it is True, and they come last in the list.
    """
    options = take_options(settings)
    items = list(what) if isinstance(what, Iterable) and not isinstance(what, str) else [what]
    if not items or (answer is not None and len(items) > 1):
        raise InputError("`answer` is for one puzzle" if items else "there is nothing to draw")
    if keys and (keys is True) != (path is None):
        raise InputError("`keys` is a file where there is a `path`, and otherwise True")
    puzzles = [item.puzzle if isinstance(item, (Solution, Design)) else item for item in items]
    answers = [item if isinstance(item, Solution) else answer_of(puzzles[0], answer) for item in items]
    name = f"drawing.{format or 'svg'}" if path is None else os.fspath(path)
    keys_name = f"keys.{_ending(name)}" if isinstance(keys, bool) else os.fspath(keys)
    if keys and os.path.realpath(name) == os.path.realpath(keys_name):
        raise InputError("`keys` and `path` name the same file")
    settings["format"] = format or _ending(name)
    settings["keys"] = _ending(keys_name) if keys else None
    settings["bed"] = bed if bed is None or isinstance(bed, str) else "x".join(map(str, bed))
    drawn = [with_pictures(each if title is None else replace(each, title=title)) for each in puzzles]
    names, limits = [name, keys_name], limits_of(options)
    found = events(
        _core.draw(drawn, answers if any(answers) else [], settings_of(settings), names, limits), options
    )
    drawings = [Drawing(name, **drawing) for (_, name), (_, drawing) in zip(found, found)]
    for drawing in drawings if path is not None else ():
        Path(drawing.name).write_bytes(drawing.data)
    return drawings


def icon_names() -> list[str]:
    """The names that may follow `icon:` in a picture."""
    return list(_core.icon_names())


@overload
def export(puzzle: Puzzle, to: Model) -> str: ...


@overload
def export(puzzle: Puzzle, to: Model, path: File) -> None: ...


def export(puzzle: Puzzle, to: Model, path: File | None = None) -> str | None:
    """The puzzle as a model for another solver. With a `path`, it is written there a piece at a time."""
    pieces = (piece for _, piece in events(_core.export(puzzle, to, limits_of({})), {}))
    if path is None:
        return b"".join(pieces).decode()
    first = next(pieces)  # a refusal comes before it, and then leaves no file
    with open(path, "wb") as file:
        file.writelines(chain([first], pieces))
    return None
