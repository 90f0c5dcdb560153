"""New puzzles with exactly one solution: tile sets, magic figures and jigsaws."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from . import _core
from .errors import InputError, warn_of_line
from .puzzles import Puzzle, Solution
from .reading import File, Label, blaming
from .running import Event, events, limits_of, take_options
from .spelling import Setting, in_order, is_list, settings_of
from .values import Value

Pairs = File | Mapping[Any, Any] | Iterable[tuple[Label, Label]]


class Wish(NamedTuple):
    """What the binding makes a request of."""

    how_many: int
    settings: list[Setting]
    labels: list[str] | None
    pairs: list[list[str]] | None = None
    decoys: list[str] = []


def wish_of(n: int, labels: Any, settings: dict[str, Any]) -> Wish:
    if not is_list(labels):
        return Wish(n, settings_of(settings | {"labels": labels}), None)
    listed = list(map(_core.spelling, labels))
    return Wish(n, settings_of(settings | {"labels": ",".join(listed)}), listed)


@dataclass(frozen=True, repr=False)
class Design(Value):
    """A new puzzle with its one solution and its grade. Its `str` is a puzzle file."""

    puzzle: Puzzle = field(repr=False)
    solution: Solution = field(repr=False)
    difficulty: Literal["easy", "medium", "hard"]
    hardest_rule: str
    trials: int
    tries: int
    _report: str = field(default="", repr=False, compare=False)

    def _repr_svg_(self) -> str:
        return self.puzzle._repr_svg_()


def _designs(found: Iterator[Event]) -> Iterator[Design]:
    for (_, report), (_, design) in zip(found, found):
        yield Design._of(design, solution=Solution(design["puzzle"], **design["solution"]), _report=report)


def generate(
    n: int = 1,
    *,
    labels: int | str | Iterable[Label] | None = None,
    pairs: Pairs | None = None,
    decoys: File | Iterable[Label] | None = None,
    encoding: str = "",
    **settings: Any,
) -> Iterator[Design]:
    """Makes `n` different puzzles, lazily. The keywords are the command's flags, and a search's options.

    `pairs` asks for a jigsaw. It and `decoys` are lists, or the names of files.
    """
    options = take_options(settings)
    wish = wish_of(n, labels, settings)
    if isinstance(pairs, (str, os.PathLike)):
        with blaming(pairs):
            pairs = _core.read_pairs(Path(pairs).read_bytes(), encoding, warn_of_line)
    if isinstance(decoys, (str, os.PathLike)):
        with blaming(decoys):
            decoys = _core.read_decoys(Path(decoys).read_bytes(), encoding)
    if pairs is not None:
        given = pairs.items() if isinstance(pairs, Mapping) else pairs
        listed = [list(map(str, in_order(pair, "a pair"))) for pair in given]
        wish = wish._replace(pairs=listed, decoys=[] if decoys is None else list(map(str, decoys)))
    elif decoys is not None:
        raise InputError("`decoys` needs `pairs`")
    return _designs(events(_core.generate(wish, limits_of(options)), options))
