#!/usr/bin/env python3
"""Counts the magic stars of some points in parts, by the places of a value and of its complement.

Each part is a puzzle with two givens, so it gets its own order of cells, and another value gives
other parts. Run it again to resume from the checkpoints.
"""

import argparse
from collections import Counter
from pathlib import Path

from measure import print_table, require, sixfold
from speed import Rows


def classes_of_places(points: int) -> Counter[tuple[int, int]]:
    """Places go round the star, a point at each even one. Turns, mirrors and the complement, which
    swaps the two values, leave only the first place's kind and the distance."""
    places = 2 * points
    classes: Counter[tuple[int, int]] = Counter()
    for first in range(places):
        for step in range(1, places):
            distance = min(step, places - step)
            classes[0 if distance % 2 else first % 2, distance] += 1
    return classes


def star_with(points: int, value: int, first: int, distance: int) -> str:
    cells = ["."] * (2 * points)
    for place, given in (first, value), (first + distance, 2 * points + 1 - value):
        cells[place % 2 * points + place // 2] = str(given)
    return f"figure: star {points}\n{' '.join(cells)}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("points", type=int)
    parser.add_argument("value", type=int, help="from 1 to the number of points")
    parser.add_argument("folder", type=Path, help="for the puzzles and their checkpoints")
    parser.add_argument("--threads", type=int, default=1)
    asked = parser.parse_args()
    require(1 <= asked.value <= asked.points, "the value is from 1 to the number of points")
    asked.folder.mkdir(parents=True, exist_ok=True)
    raws, seconds = [], []

    def rows() -> Rows:
        for (first, distance), times in sorted(classes_of_places(asked.points).items()):
            path = asked.folder / f"star-{asked.points}-{asked.value}-{first}-{distance}.txt"
            path.write_text(star_with(asked.points, asked.value, first, distance))
            saving = "--checkpoint", path.with_suffix(".saved")
            ours = sixfold("count", path, "--json", *saving, threads=asked.threads)
            raws.append(times * int(ours.record()["raw"]))
            seconds.append(ours.processor_seconds)
            yield [("point", "inner")[first], distance, times, ours.record()["raw"], seconds[-1]]

    print_table(["first place", "distance", "like pairs", "raw count", "time (s)"], rows())
    distinct, left = divmod(sum(raws), 2 * asked.points)
    require(left == 0, "each star has as many images as it has cells")
    print(f"{sum(raws):,} raw and {distinct:,} distinct, in {sum(seconds):.0f} s of this run.")


if __name__ == "__main__":
    main()
