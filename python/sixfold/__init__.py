"""Solves, counts, designs and prints edge-matching puzzles and magic figures.

>>> import sixfold
>>> sixfold.count(sixfold.magic(figure="star 6")).distinct
80
"""

from . import _core, contest
from .counting import Checkpoint, Counts, Estimate, count, count_shard, estimate, merge
from .errors import InputError, Note, Stopped
from .generating import Design, generate
from .puzzles import (
    Cell, Line, MagicPuzzle, Move, Peg, Picture, Placement, Point, Puzzle, Solution, Tile, TilePuzzle,
)
from .reading import load, magic, preset, presets, read, tiles
from .running import Options, Progress
from .solving import (
    Diagnosis, Explanation, Fault, Hint, Mistake, Repair, Step, Verdict,
    check, diagnose, explain, hint, solutions, solve, watch, with_repair,
)
from .writing import Drawing, draw, export, icon_names

__version__ = _core.version
__all__ = [
    "Cell", "Checkpoint", "Counts", "Design", "Diagnosis", "Drawing", "Estimate", "Explanation", "Fault",
    "Hint", "InputError", "Line", "MagicPuzzle", "Mistake", "Move", "Note", "Options", "Peg", "Picture",
    "Placement", "Point", "Progress", "Puzzle", "Repair", "Solution", "Step", "Stopped", "Tile", "TilePuzzle",
    "Verdict", "check", "contest", "count", "count_shard", "diagnose", "draw", "estimate", "explain",
    "export", "generate", "hint", "icon_names", "load", "magic", "merge", "preset", "presets", "read",
    "solutions", "solve", "tiles", "watch", "with_repair",
]
