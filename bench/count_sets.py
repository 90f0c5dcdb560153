"""The loop of count_sets.cpp in Python, for tiles as `strings` or as `lists` of numbers."""

import sys
import time

import sixfold

sets: list[list[str | list[int]]] = [
    [tile if sys.argv[1] == "strings" else list(map(int, tile)) for tile in lines.split()]
    for lines in sys.stdin.read().split("*")[:-1]
]
start = time.process_time()
total = sum(sixfold.count(sixfold.tiles(each)).raw for each in sets)
print(total, time.process_time() - start)
