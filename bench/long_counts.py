"""Benchmarks of what long counts rely on: threads, shards and estimates."""

import os
import statistics
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from measure import known_counts, print_table, require, sixfold
from speed import Rows, write_sets

SHARDS = 100
ESTIMATES = 30
BATCH_SETS = 1_000_000
BATCH_COPIES = 4


def on_every_core(job: Callable[[int], Any], indices: Iterable[int]) -> list[Any]:
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return list(pool.map(job, indices))


def threads(scratch: Path) -> None:
    def rows() -> Rows:
        batch = write_sets(scratch / "batch", BATCH_SETS, 0)
        batch.write_bytes(batch.read_bytes() * BATCH_COPIES)
        jobs = [(f"count {path.stem}", ["count", str(path)]) for path, _ in known_counts("long")]
        jobs.append((f"solve {BATCH_SETS * BATCH_COPIES:,} contest sets", ["solve", str(batch)]))
        for name, words in jobs:
            one, two = (sixfold(*words, threads=count, times=2) for count in (1, 2))
            require(one.output == two.output, f"{name}: the same output on two threads")
            yield [name, one.wall_seconds, two.wall_seconds, one.wall_seconds / two.wall_seconds]

    print_table(["job", "one thread (s)", "two threads (s)", "speed-up"], rows())


def shards(scratch: Path) -> None:
    def largest_against_mean(path: Path, raw: str) -> float:
        files = [scratch / f"{path.stem}.{index}" for index in range(SHARDS)]

        def nodes_of(index: int) -> int:
            shard = ["--shard", f"{index}/{SHARDS}", "--checkpoint", str(files[index])]
            return int(sixfold("count", path, *shard, "--json").record()["nodes"])

        nodes: list[int] = on_every_core(nodes_of, range(SHARDS))
        require(sixfold("merge", *files, "--json").record()["raw"] == raw, f"{path.name}: merged")
        return max(nodes) / statistics.fmean(nodes)

    print_table(
        ["puzzle", f"nodes of the largest of {SHARDS} shards, against the mean"],
        ([path.stem, largest_against_mean(path, raw)] for path, raw in known_counts("long")),
    )


def estimate_of(*words: str | Path | int) -> dict[str, Any]:
    return sixfold("count", *words, "--estimate", "--json").record("estimate")


def estimates(_scratch: Path) -> None:
    def row(path: Path, raw: int) -> list[str | int | float | Path]:
        found = on_every_core(lambda seed: estimate_of(path, "--seed", seed), range(ESTIMATES))
        given = [each for each in found if each["raw"] and not each["exact"]]
        held = sum(float(each["raw_low"]) <= raw <= float(each["raw_high"]) for each in given)
        width = statistics.median(float(each["raw_high"]) / float(each["raw"]) for each in given)
        predicted = statistics.median(each["seconds"] for each in found)
        taken = sixfold("count", path).wall_seconds
        return [path.stem, raw, f"{held} of {len(given)}", f"{width - 1:.0%}", predicted, taken]

    print_table(
        ["puzzle", "raw count", "intervals that held it", "half width", "predicted (s)", "took (s)"],
        (row(path, int(raw)) for path, raw in known_counts("long")),
    )


def order4(_scratch: Path) -> None:
    def rows() -> Rows:
        for total in (0, 37, 74, 111):
            found = estimate_of("--magic", 4, "--sum", total)
            raw, low, high = (f"{float(found[key]):.1e}" for key in ("raw", "raw_low", "raw_high"))
            distinct = f"{float(found['raw']) / 12:.1e}"
            yield [total, raw, f"{low} to {high}", distinct, found["seconds"] / 86400]

    print_table(["sum", "raw", "95% interval", "distinct", "exact count (core-days)"], rows())
