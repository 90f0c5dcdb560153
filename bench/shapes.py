"""Benchmarks of square and triangular tiles, on one thread."""

import random
import shutil
from pathlib import Path

from measure import ROOT, SIXFOLD, Word, print_table, require, run, sixfold
from speed import Rows, against, print_mean

# The side of the board, the labels between rim tiles, the other labels, and a seed.
BOARDS = ((6, 3, 5, 3), (6, 2, 6, 3), (7, 4, 7, 2), (7, 3, 8, 3), (8, 5, 9, 3), (8, 4, 10, 2))
MACMAHON_COUNTS = {
    "macmahon-squares": ["54591488", "27295744", "53312"],
    "macmahon-triangles": ["960157152", "160026192", "1975632"],
}
SSXCC_LIMIT = 30
EXIT_AT_LIMIT = 3
MOST_SECONDS_LATE = 0.5


def write_board(scratch: Path, side: int, rim_labels: int, inner_labels: int, seed: int) -> Path:
    """Labels the edges of a solved board at random, then shuffles and turns its tiles."""
    rng = random.Random(seed)

    def label(line: int, place: int) -> int:
        if line in (0, side):
            return 0
        if place in (0, side - 1):
            return rng.randint(1, rim_labels)
        return rim_labels + rng.randint(1, inner_labels)

    tops, lefts = (
        [[label(line, place) for place in range(side)] for line in range(side + 1)] for _ in range(2)
    )
    tiles = []
    for row in range(side):
        for column in range(side):
            labels = [tops[row][column], lefts[column + 1][row], tops[row + 1][column], lefts[column][row]]
            turn = rng.randrange(4)
            tiles.append(" ".join(map(str, labels[turn:] + labels[:turn])) + "\n")
    rng.shuffle(tiles)
    path = scratch / f"{side}x{side}-{rim_labels}-{inner_labels}-{seed}.txt"
    path.write_text(f"board: rectangle {side}x{side}\nborder: 0\n" + "".join(tiles))
    return path


def square_tiles(scratch: Path) -> None:
    ratios: list[float] = []

    def rows() -> Rows:
        for board in BOARDS:
            path, solver = write_board(scratch, *board), scratch / "plain_squares"
            flags = ["-std=c++20", "-O3", "-march=native", f"-DSIDE={board[0]}"]
            run("g++", *flags, ROOT / "bench/plain_squares.cpp", "-o", solver)
            ours, theirs = sixfold("count", path, "--json", times=3), run(solver, stdin=path, times=3)
            named, seconds = ours.record()["named"], ours.processor_seconds
            require(theirs.output.strip() == named, f"{path.name}: {named} against {theirs.output}")
            peer = against(seconds, theirs.processor_seconds, ratios)
            yield [path.stem, named, seconds, ours.megabytes, *peer]

    print_table(["puzzle", "named count", "sixfold (s)", "memory (MB)", "peer (s)", "ratio"], rows())
    print_mean(ratios)


def against_ssxcc(scratch: Path, preset: str, ours: float) -> list[Word]:
    if not shutil.which("ssxcc-peer"):
        return ["", ""]
    model = scratch / "model.dlx"
    sixfold("export", "--preset", preset, "--to", "xcc", "-o", model)
    theirs = run("ssxcc-peer", stdin=model, limit=SSXCC_LIMIT)
    seconds = theirs.processor_seconds
    if theirs.finished:
        return [seconds, seconds / ours]
    return [f"over {int(seconds)}", f"over {int(seconds / ours)}"]


def macmahon(scratch: Path) -> None:
    def rows() -> Rows:
        for preset, expected in MACMAHON_COUNTS.items():
            ours = sixfold("count", "--preset", preset, "--json")
            counts = [ours.record()[key] for key in ("raw", "named", "distinct")]
            require(counts == expected, f"{preset}: {counts}")
            peer = against_ssxcc(scratch, preset, ours.processor_seconds)
            yield [preset, counts[-1], ours.processor_seconds, ours.megabytes, *peer]

    print_table(["preset", "distinct count", "sixfold (s)", "memory (MB)", "peer (s)", "ratio"], rows())


def hopeless(scratch: Path) -> None:
    """A set like Eternity II, which no search finishes."""
    path = write_board(scratch, 16, 5, 17, 1)

    def rows() -> Rows:
        for words, limit in (("solve", 1), ("count", 1), ("count", 10), ("count --estimate", 2)):
            flags = ["--time-limit", str(limit), "--threads", "1", "--quiet"]
            ours = run(SIXFOLD, *words.split(), path, *flags, statuses=(0, EXIT_AT_LIMIT))
            require(ours.wall_seconds < limit + MOST_SECONDS_LATE, f"{words}: ends in time")
            yield [words, limit, ours.wall_seconds, ours.megabytes]

    print_table(["command", "time limit (s)", "wall time (s)", "memory (MB)"], rows())
