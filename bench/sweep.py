#!/usr/bin/env python3
"""Tries every sum of each order, and prints a Markdown table of those found, open and refuted.

Consecutive values give only sums that are multiples of the number of cells. Negating a hexagon
negates its sum, and the weighted-line bound that refutes one sum refutes all larger ones. So each
order is swept from 0 to the first sum that the bound refutes.
"""

import argparse
import itertools
import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

DEFAULT_BINARY = Path(__file__).resolve().parent.parent / "build" / "bin" / "sixfold"
MARKS = {"solvable": "found", "unsolvable": "refuted", "unknown": "open"}
BOUND_REASON = "weighted-bound"
EXIT_ANSWERED = 0
EXIT_STOPPED = 3


@dataclass(frozen=True)
class Outcome:
    """What became of one sum."""

    total: int
    mark: str
    by_bound: bool


def cell_count(order: int) -> int:
    return 3 * order * (order - 1) + 1


def attempt(binary: Path, order: int, total: int, time_limit: float) -> Outcome:
    command = [str(binary), "solve", "--magic", str(order), f"--sum={total}", "--json"]
    command += ["--time-limit", str(time_limit)]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    if run.returncode not in (EXIT_ANSWERED, EXIT_STOPPED):
        detail = (run.stderr or run.stdout).strip()
        sys.exit(f"{' '.join(command)} exited with status {run.returncode}: {detail}")
    records = map(json.loads, run.stdout.splitlines())
    result = next(record for record in records if record["type"] == "result")
    return Outcome(total, MARKS[result["status"]], result.get("reason") == BOUND_REASON)


def sweep(binary: Path, order: int, time_limit: float) -> list[Outcome]:
    """The outcomes by rising sum. The last is the first that the bound refutes."""
    outcomes = []
    cells = cell_count(order)
    # The top row alone refutes the last of these: even the greatest values leave it short.
    for multiple in range(2 * order + 1):
        outcomes.append(attempt(binary, order, multiple * cells, time_limit))
        if outcomes[-1].by_bound:
            break
    return outcomes


def describe(outcomes: list[Outcome], mark: str) -> str:
    """The sums with this mark, each long stretch cut down to its ends."""
    parts = []
    for stretch_mark, group in itertools.groupby(outcomes, lambda outcome: outcome.mark):
        if stretch_mark != mark:
            continue
        stretch = list(group)
        sums = [str(outcome.total) for outcome in stretch]
        if stretch[-1].by_bound:
            sums = [f"{sums[0]} and up"]
        elif len(sums) > 4:
            sums = [*sums[:2], "…", sums[-1]]
        parts += sums
    return ", ".join(parts) or "none"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=DEFAULT_BINARY, help="the sixfold command")
    parser.add_argument("--time-limit", type=float, default=60, help="seconds for each sum")
    parser.add_argument("--first-order", type=int, default=3)
    parser.add_argument("--last-order", type=int, default=12)
    options = parser.parse_args()
    if not options.binary.is_file():
        parser.error(f"{options.binary} does not exist: build it, or give --binary")

    print("| order | cells | found | open | refuted |")
    print("|---:|---:|---|---|---|")
    for order in range(options.first_order, options.last_order + 1):
        outcomes = sweep(options.binary.resolve(), order, options.time_limit)
        columns = [describe(outcomes, mark) for mark in ("found", "open", "refuted")]
        print(f"| {order} | {cell_count(order)} | {' | '.join(columns)} |", flush=True)


if __name__ == "__main__":
    main()
