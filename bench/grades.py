#!/usr/bin/env python3
"""Measures the grades of new puzzles with simulated solvers that share no code with sixfold."""

import argparse
import json
import random
import subprocess
from collections.abc import Iterator
from itertools import combinations, product
from statistics import median

LEVELS = ("easy", "medium", "hard")
NEIGHBOURS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))

Grid = dict[int, int]
Edges = tuple[str, ...]


def run(binary: str, *words: str, stdin: str = "") -> str:
    return subprocess.run([binary, *words], input=stdin, capture_output=True, text=True, check=True).stdout


def new_puzzles(binary: str, count: int, *flags: str) -> list[str]:
    records = run(binary, "generate", "--json", "-n", str(count), *flags)
    return [json.loads(line)["text"] for line in records.splitlines()]


def body_of(puzzle: str) -> list[str]:
    return [line for line in puzzle.splitlines() if line and ":" not in line and line[0] != "#"]


def hexagon_lines(order: int) -> list[list[int]]:
    reach = range(1 - order, order)
    cells = [(q, r, q + r) for r in reach for q in reach if abs(q + r) < order]
    return [[i for i, cell in enumerate(cells) if cell[axis] == k] for axis in range(3) for k in reach]


class Pupil:
    """Fills a magic hexagon with no pencil marks and no trials, looking at `most` lines at a time."""

    def __init__(self, binary: str, puzzle: str, most: int) -> None:
        rows = json.loads(run(binary, "solve", "--json", stdin=puzzle).splitlines()[0])["rows"]
        self.key: list[int] = [number for row in rows for number in row]
        self.lines, self.sum, self.most = hexagon_lines(len(rows[0])), sum(rows[0]), most
        shown = " ".join(body_of(puzzle)).split()
        self.grid: Grid = {cell: int(word) for cell, word in enumerate(shown) if word != "."}

    def finishes(self) -> bool:
        while step := next(self.steps(), None):
            assert self.key[step[0]] == step[1]
            self.grid[step[0]] = step[1]
        return len(self.grid) == len(self.key)

    def steps(self) -> Iterator[tuple[int, int]]:
        needs = [
            (cells, self.sum - sum(self.grid.get(cell, 0) for cell in line))
            for line in self.lines
            if (cells := [cell for cell in line if cell not in self.grid])
        ]
        yield from ((cells[0], need) for cells, need in needs if len(cells) == 1)
        if self.most == 1:
            return
        left = sorted(set(self.key) - set(self.grid.values()))
        allowed = [(cells, admitted(len(cells), need, left)) for cells, need in needs]
        empty = set(range(len(self.key))) - set(self.grid)
        for cell in empty:
            fitting = set(left).intersection(*(numbers for cells, numbers in allowed if cell in cells))
            if len(fitting) == 1:
                yield cell, fitting.pop()
        for number in left:
            barred = [set(cells) for cells, numbers in allowed if number not in numbers]
            for some in combinations(barred, min(self.most, len(barred))):
                if len(places := empty.difference(*some)) == 1:
                    yield places.pop(), number
        for size in range(2, self.most + 1):
            yield from sums_of_lines(needs, size)


def admitted(cells: int, need: int, left: list[int]) -> set[int]:
    return {number for number in left if can_hold(number, cells, need, left)}


def can_hold(number: int, cells: int, need: int, left: list[int]) -> bool:
    """A person can check for one or two more numbers; for more, only the smallest and the largest."""
    others, rest = [each for each in left if each != number], need - number
    if cells <= 3:
        return any(sum(some) == rest for some in combinations(others, cells - 1))
    return sum(others[: cells - 1]) <= rest <= sum(others[1 - cells :])


def sums_of_lines(needs: list[tuple[list[int], int]], size: int) -> Iterator[tuple[int, int]]:
    for some, signs in product(combinations(needs, size), product((1, -1), repeat=size - 1)):
        factors: Grid = {}
        total = 0
        for (cells, need), sign in zip(some, (1, *signs), strict=True):
            total += sign * need
            for cell in cells:
                factors[cell] = factors.get(cell, 0) + sign
        if len(unknown := [cell for cell, factor in factors.items() if factor]) == 1:
            yield unknown[0], total // factors[unknown[0]]


class Player:
    """Lays hexagonal tiles where the fewest fit, in random order, and goes back at each dead end."""

    def __init__(self, binary: str, puzzle: str, rng: random.Random) -> None:
        solution = json.loads(run(binary, "solve", "--json", stdin=puzzle).splitlines()[0])["tiles"]
        given = {int(line.split()[1]) for line in puzzle.splitlines() if line.startswith("place:")}
        self.pegs: list[tuple[int, int]] = [(tile["q"], tile["r"]) for tile in solution]
        self.board = {self.pegs[peg]: tuple(solution[peg]["edges"]) for peg in given}
        self.free: list[Edges] = [tuple(tile["edges"]) for tile in solution if tile["peg"] not in given]
        self.tiles, self.rng, self.taken_back = list(self.free), rng, 0
        self.showing: dict[tuple[tuple[int, str], ...], list[tuple[Edges, Edges]]] = {}

    def fitting(self, peg: tuple[int, int]) -> list[tuple[Edges, Edges]]:
        around = [self.board.get((peg[0] + q, peg[1] + r)) for q, r in NEIGHBOURS]
        needs = [(side, other[side - 3]) for side, other in enumerate(around) if other]
        if tuple(needs) not in self.showing:
            ways = {tile[turn:] + tile[:turn]: tile for tile in self.tiles for turn in range(6)}
            self.showing[tuple(needs)] = [
                (tile, way) for way, tile in ways.items() if all(way[side] == label for side, label in needs)
            ]
        # The first tile goes in the centre, where its turn is free.
        free, shown = set(self.free), self.showing[tuple(needs)]
        return [(tile, way) for tile, way in shown if tile in free and (self.board or tile == way)]

    def finish(self) -> bool:
        choices = {peg: self.fitting(peg) for peg in self.pegs if peg not in self.board}
        if not choices:
            return True
        peg = min(choices, key=lambda each: len(choices[each]))
        moves = [(peg, *choice) for choice in choices[peg]]
        if len(moves) > 1:
            places: dict[Edges, list[tuple[tuple[int, int], Edges, Edges]]] = {}
            for place, some in choices.items():
                for tile, way in some:
                    places.setdefault(tile, []).append((place, tile, way))
            moves = next((some for some in places.values() if len(some) == 1), moves)
        for place, tile, way in self.rng.sample(moves, len(moves)):
            self.board[place] = way
            self.free.remove(tile)
            if self.finish():
                return True
            del self.board[place]
            self.free.append(tile)
            self.taken_back += 1
        return False


def finished_grids(binary: str, order: int, level: str, count: int) -> list[int]:
    """By a pupil who sees one line at a time, and by one who sees three."""
    puzzles = new_puzzles(binary, count, "--magic", str(order), "--difficulty", level)
    return [sum(Pupil(binary, puzzle, most).finishes() for puzzle in puzzles) for most in (1, 3)]


def tiles_taken_back(binary: str, side: int, level: str, count: int, plays: int) -> list[float]:
    """For each puzzle, the mean over its plays."""
    rng, means = random.Random(1), []
    for puzzle in new_puzzles(binary, count, "--board", f"hexagon {side}", "--difficulty", level):
        player = Player(binary, puzzle, rng)
        board, free = player.board, player.free
        for _ in range(plays):
            player.board, player.free = dict(board), list(free)
            assert player.finish()
        means.append(player.taken_back / plays)
    return means


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", default="build/bin/sixfold")
    parser.add_argument("--count", type=int, default=30, help="puzzles of each kind and grade")
    parser.add_argument("--plays", type=int, default=4, help="of each set of tiles")
    args = parser.parse_args()
    print("| puzzle | measure | easy | medium | hard |\n|---|---|---|---|---|")
    for order in (3, 4):
        results = [finished_grids(args.binary, order, level, args.count) for level in LEVELS]
        for index, means in enumerate(("one line at a time", "up to three lines, and the numbers left")):
            cells = " | ".join(str(result[index]) for result in results)
            print(f"| magic hexagon of order {order} | finished with {means} | {cells} |", flush=True)
    for side, tiles in ((2, 7), (3, 19)):
        tries = [tiles_taken_back(args.binary, side, level, args.count, args.plays) for level in LEVELS]
        cells = " | ".join(f"{median(each):.0f} ({min(each):.0f} to {max(each):.0f})" for each in tries)
        print(f"| {tiles} hexagonal tiles | tiles taken back: median (range) | {cells} |", flush=True)


if __name__ == "__main__":
    main()
