#!/usr/bin/env python3
"""Runs benchmarks and prints the tables of docs/performance.md. Every answer is checked.

Run it on an idle machine, after scripts/build. It needs GNU time, and minizinc for `gecode`.
"""

import argparse
import tempfile
from pathlib import Path

import long_counts
import package
import shapes
import speed

GROUPS = {
    group.__name__: group
    for group in (
        speed.contest,
        speed.growth,
        speed.tiles,
        shapes.square_tiles,
        shapes.macmahon,
        shapes.hopeless,
        speed.magic,
        speed.figures,
        speed.squares,
        speed.gecode,
        speed.building,
        speed.building_around_givens,
        long_counts.threads,
        long_counts.shards,
        long_counts.estimates,
        long_counts.order4,
        package.python,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="+", choices=GROUPS, metavar="|".join(GROUPS))
    for name in parser.parse_args().groups:
        print(f"## {name}\n")
        with tempfile.TemporaryDirectory() as scratch:
            GROUPS[name](Path(scratch))


if __name__ == "__main__":
    main()
