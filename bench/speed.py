"""Benchmarks on one thread, against plain_tiles.cpp and each peer that is on the PATH."""

import random
import shutil
import statistics
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from measure import ROOT, Word, known_counts, print_table, require, run, sixfold

Rows = Iterator[list[Word]]

GECODE_LIMIT = 30
PLAIN_SOLVER_MOST_TILES = 64
# The peer takes the first cells of a grid of 3..39 on its command line.
MAGIC_PEER_CELLS = {
    "order4-7-givens": [14, 33, 30, 34, 39, 6, 24],
    "order4-8-givens": [14, 33, 30, 34, 39, 6, 24, 20],
}


def write_sets(path: Path, sets: int, digits: int, separator: str = "") -> Path:
    """With 0 digits, each tile has 1 to 6 in some order."""
    rng = random.Random(1)
    with path.open("w") as file:
        for _ in range(sets):
            for _ in range(7):
                tile = rng.choices("0123456789"[:digits], k=6) if digits else rng.sample("123456", 6)
                file.write(separator.join(tile) + "\n")
            file.write("*\n")
    return path


def against(ours: float, theirs: float | None, ratios: list[float]) -> list[Word]:
    if theirs is None:
        return ["", ""]
    ratios.append(theirs / ours)
    return [theirs, theirs / ours]


def print_mean(ratios: list[float]) -> None:
    if ratios:
        print(f"Geometric mean of the ratios: {statistics.geometric_mean(ratios):.1f}\n")


def contest(scratch: Path) -> None:
    ratios: list[float] = []

    def rows() -> Rows:
        for digits in (0, 4, 10):
            batch = write_sets(scratch / "batch", 100_000, digits)
            ours, seconds = sixfold("solve", batch, times=5), None
            (scratch / "report").write_text(ours.output)
            sixfold("check", batch, scratch / "report")
            if shutil.which("uva734-peer"):
                theirs = run("uva734-peer", stdin=batch, times=3)
                require(ours.output.count("PEG") == theirs.output.count("PEG"), "sets solved")
                seconds = theirs.processor_seconds
            name = f"{digits} digits at random" if digits else "1 to 6, each once"
            yield [name, ours.processor_seconds, *against(ours.processor_seconds, seconds, ratios)]

    print_table(["100,000 sets of", "sixfold (s)", "peer (s)", "ratio"], rows())
    print_mean(ratios)


def growth(scratch: Path) -> None:
    def rows() -> Rows:
        for form, separator in (("plain", ""), ("with commas", ", ")):
            text = write_sets(scratch / "batch", 100_000, 10, separator).read_text()
            for sets in (100_000, 1_000_000):
                batch = scratch / "batch"
                batch.write_text(text * (sets // 100_000))
                ours = sixfold("solve", batch, "--format", "contest")
                require(ours.output.count("*\n") == sets, "a block for each set")
                yield [form, f"{sets:,}", ours.processor_seconds, ours.megabytes]

    print_table(["tiles typed", "sets", "time (s)", "memory (MB)"], rows())


def plain_solver_seconds(solver: Path, path: Path, named: str) -> float | None:
    lines = [line for line in path.read_text().splitlines() if not line.startswith("#")]
    if len(lines) > PLAIN_SOLVER_MOST_TILES or not all(line.isdigit() for line in lines):
        return None
    theirs = run(solver, stdin=path)
    require(theirs.output.strip() == named, f"{path.name}: the plain solver counts {theirs.output}")
    return theirs.processor_seconds


def magic_peer_seconds(path: Path, _named: str) -> float | None:
    if path.stem not in MAGIC_PEER_CELLS or not shutil.which("magichex-peer"):
        return None
    return run("magichex-peer", 4, 3, *MAGIC_PEER_CELLS[path.stem]).processor_seconds


def print_counts(folder: str, peer: Callable[[Path, str], float | None]) -> None:
    ratios: list[float] = []

    def rows() -> Rows:
        for path, raw in known_counts(folder):
            ours = sixfold("count", path, "--json", times=3)
            require(ours.record()["raw"] == raw, f"{path.name}: {ours.output}")
            seconds, theirs = ours.processor_seconds, peer(path, ours.record()["named"])
            yield [path.stem, raw, seconds, ours.megabytes, *against(seconds, theirs, ratios)]

    print_table(["puzzle", "raw count", "sixfold (s)", "memory (MB)", "peer (s)", "ratio"], rows())
    print_mean(ratios)


def tiles(scratch: Path) -> None:
    solver = scratch / "plain_tiles"
    run("g++", "-std=c++20", "-O3", "-march=native", ROOT / "bench/plain_tiles.cpp", "-o", solver)
    print_counts("tiles", partial(plain_solver_seconds, solver))


def magic(_scratch: Path) -> None:
    print_counts("magic", magic_peer_seconds)


def figures(_scratch: Path) -> None:
    def rows() -> Rows:
        for path, raw in known_counts("figures"):
            ours = sixfold("count", path, "--json")
            require(ours.record()["raw"] == raw, f"{path.name}: {ours.output}")
            yield [path.stem, raw, ours.record()["distinct"], ours.processor_seconds]

    print_table(["figure", "raw count", "distinct", "sixfold (s)"], rows())


def squares(_scratch: Path) -> None:
    """Takes minutes."""
    ratios: list[float] = []
    theirs = run("magicsquare-peer") if shutil.which("magicsquare-peer") else None

    def rows() -> Rows:
        for path, raw in known_counts("squares"):
            ours = sixfold("count", path, "--json")
            require(ours.record()["raw"] == raw, f"{path.name}: {ours.output}")
            # The peer counts one of each 32 images.
            require(not theirs or 32 * int(theirs.output.split()[0]) == int(raw), "the peer's count")
            peer = against(ours.processor_seconds, theirs.processor_seconds if theirs else None, ratios)
            yield [path.stem, raw, ours.processor_seconds, *peer]

    print_table(["figure", "raw count", "sixfold (s)", "peer (s)", "ratio"], rows())


def gecode(scratch: Path) -> None:
    def rows() -> Rows:
        for name in (
            "tiles/drive-ya-nuts",
            "tiles/daily-mail",
            "classic/order3-sum0",
            "magic/order4-8-givens",
        ):
            path, model = ROOT / f"tests/cases/{name}.txt", scratch / "model.mzn"
            ours = sixfold("count", path, "--json", times=3)
            sixfold("export", path, "--to", "minizinc", "-o", model)
            theirs = run("minizinc", "--solver", "gecode", "-a", model, limit=GECODE_LIMIT)
            found = theirs.output.count("----------\n")
            require(not theirs.finished or str(found) == ours.record()["raw"], f"{name}: {found}")
            seconds: Word = theirs.processor_seconds if theirs.finished else f"over {GECODE_LIMIT}"
            yield [path.stem, ours.record()["raw"], ours.processor_seconds, seconds]

    print_table(["puzzle", "raw count", "sixfold (s)", "MiniZinc with Gecode (s)"], rows())


def building(scratch: Path) -> None:
    def rows() -> Rows:
        for order, total, seeds in (
            (4, 111, 20),
            (5, 244, 20),
            (5, 305, 20),
            (6, 546, 20),
            (7, 635, 20),
            (25, 0, 20),
            (40, 140430, 20),
            (109, 0, 20),
            (1000, 0, 2),
        ):
            puzzle: list[Word] = ["--magic", order, "--sum", total]
            runs = [sixfold("solve", *puzzle, "--seed", seed) for seed in range(seeds)]
            require(len({each.output for each in runs}) == seeds, "a hexagon for each seed")
            for each in runs:
                (scratch / "hexagon").write_text(each.output)
                sixfold("check", *puzzle, scratch / "hexagon")
            times = [each.processor_seconds for each in runs]
            memory = max(each.megabytes for each in runs)
            yield [order, total, seeds, statistics.median(times), max(times), memory]

    print_table(["order", "sum", "seeds", "median (s)", "longest (s)", "memory (MB)"], rows())


def building_around_givens(scratch: Path) -> None:
    """Each seed keeps random cells of a hexagon that another seed built."""

    def seconds(order: int, givens: int, seed: int) -> float:
        empty: list[Word] = ["--magic", order, "--sum", 0, "--seed", 100 + seed]
        grid = sixfold("solve", *empty, "--json").record("solution")["rows"]
        kept = random.Random(seed).sample([value for row in grid for value in row], givens)
        lines = (" ".join(str(value) if value in kept else "." for value in row) for row in grid)
        (scratch / "givens").write_text("\n".join(["sum: 0", *lines]))
        run = sixfold("solve", scratch / "givens", "--json", "--seed", seed)
        require(run.record()["status"] == "solvable", "a hexagon around its givens")
        return run.processor_seconds

    def rows() -> Rows:
        for order, givens in ((5, 10), (6, 20), (6, 45), (8, 1), (8, 20), (15, 20), (30, 20)):
            times = [seconds(order, givens, seed) for seed in range(5)]
            yield [order, givens, statistics.median(times), max(times)]

    print_table(["order", "givens", "median (s)", "longest (s)"], rows())
