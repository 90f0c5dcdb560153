"""Puzzles from lists, keywords, text and files, and the values that they become."""

import copy
import dataclasses
import enum
import math
import pickle
import random
from fractions import Fraction
from pathlib import Path

import pytest

import sixfold

CASES = Path(__file__).parent.parent / "cases"
NUTS = "123456 143652 146235 162453 164253 165324 165432".split()
AWKWARD = ["0", "1", "2", "3", "12", "top", "left", "name", "and", "light blue", 'a "b"', "x, y", "#f00",
           "50%", "a=b", "*", "红", "back\\slash", "it's", "// c", "[z]", "sum: 3", "Edge 1"]


def expected_counts():
    rows = [line.split("\t") for line in (CASES / "expected.tsv").read_text().splitlines()]
    return [(row[0], row[1]) for row in rows if row[0].startswith(("classic/", "tiles/", "typed/"))]


@pytest.mark.filterwarnings("ignore::sixfold.Note")
@pytest.mark.parametrize("name, expected", expected_counts())
def test_files_give_their_known_counts_after_a_pickle(name, expected):
    puzzles = sixfold.load(CASES / name)
    copies = pickle.loads(pickle.dumps(puzzles))
    assert copies == puzzles and list(map(hash, copies)) == list(map(hash, puzzles))
    assert [sixfold.read(str(each))[0] for each in puzzles] == puzzles
    if "daily-mail" not in name:  # which takes long
        found = [f"{each.raw}/{each.named}/{each.distinct}" for each in map(sixfold.count, copies)]
        assert found == expected.split()


def test_every_way_to_give_tiles_agrees():
    [nuts] = sixfold.read("\n".join(NUTS))
    assert sixfold.tiles(NUTS) == nuts == sixfold.tiles(" ".join(NUTS))
    assert sixfold.tiles(map(int, tile) for tile in NUTS) == nuts
    assert sixfold.tiles(dict(zip("ABCDEFG", NUTS))) == nuts
    assert sixfold.tiles([NUTS[0], *map(tuple, NUTS[1:])]) == nuts
    assert sixfold.tiles(NUTS, title="Drive Ya Nuts") == dataclasses.replace(nuts, title="Drive Ya Nuts")
    assert sixfold.tiles({"Nut #1": range(6)}, board="hexagon 1").tiles[0].name == "Nut #1"


def test_the_short_cut_for_digits_changes_nothing():
    rng = random.Random(1)
    for _ in range(50):
        lists = [rng.choices(range(rng.randint(1, 11)), k=6) for _ in range(7)]
        lists[0] = rng.choice([list(range(6)), lists[0]])
        typed = [" ".join(map(str, tile)) for tile in lists]
        assert sixfold.tiles(lists) == sixfold.tiles(lists, board="hexagon 2") == sixfold.tiles(typed)
        assert [list(map(int, tile.edges)) for tile in sixfold.tiles(lists).tiles] == lists


class Whole:
    """As the integers of NumPy or SymPy: no int, but usable as one."""

    def __init__(self, number):
        self.number = number

    def __index__(self):
        return self.number


@pytest.mark.parametrize("number", [Whole, float, Fraction])
def test_equal_numbers_are_the_same_whatever_their_type(number):
    lists = [[number(int(label)) for label in tile] for tile in NUTS]
    assert sixfold.tiles(lists) == sixfold.tiles(NUTS)
    assert sixfold.tiles(NUTS, border=number(1)) == sixfold.tiles(lists, border=1)
    assert sixfold.magic(
        number(3), values=map(number, range(-9, 10)), sum=number(0), given={"A": number(-3)}
    ) == sixfold.magic(3, sum=0, given="A -3")
    assert sixfold.magic([[number(2), math.nan], [None, None]]).givens == (2, None, None, None)
    assert list(sixfold.generate(labels=number(6))) == list(sixfold.generate(labels=6))


def test_labels_are_taken_to_the_letter():
    colour = enum.Enum("Colour", {"RED": "red"}, type=str)
    [tile] = sixfold.tiles([[colour.RED, True, 1, 0.5, "a", "b"]], board="hexagon 1").tiles
    assert tile.edges == ("red", "1", "1", "0.5", "a", "b")
    for label in [*AWKWARD, "\u2013", '"a"', "(a)"]:
        assert sixfold.count(sixfold.tiles([[label] * 4], board="rectangle 1x1", border=label)).raw == 4


@pytest.mark.filterwarnings("ignore::sixfold.Note")
@pytest.mark.parametrize("first", ["", "#12345", "border: 1", "123456 123456", "123456\n123456", "*"])
def test_a_string_that_is_not_one_tile_is_refused(first):
    with pytest.raises(sixfold.InputError):
        sixfold.tiles([first, *NUTS], board="hexagon 2")


@pytest.mark.parametrize("first", ["red green blue pink grey teal", "N NE SE S SW NW", "0 1 2 3 4 5"])
def test_a_string_is_never_a_title_or_a_heading(first):
    puzzle = sixfold.tiles([first, *map(" ".join, NUTS)], board="hexagon 2", match="exact")
    assert puzzle.tiles[0].edges == tuple(first.split()) and len(puzzle.tiles) == 8


def test_zeros_for_empty_cells_are_no_puzzle_without_a_solution():
    with pytest.raises(sixfold.InputError, match="empty cell"):
        sixfold.magic([[2, 0, 0], [0, 5, 0], [0, 0, 8]])
    assert sixfold.magic([[1, 8, 3], [6, 4, 2], [5, 0, 7]]).sum == 12


def test_a_line_may_have_its_own_sum():
    [typed] = sixfold.read("line: 0 1 = 3\nline: 1 2 = 5")
    assert sixfold.magic(line={(0, 1): 3, "1 2": 5}) == typed
    assert sixfold.magic(line=[(range(2), 3), ({1, 2}, 5)]) == typed
    assert sixfold.count(typed).raw == 1


@pytest.mark.filterwarnings("ignore::sixfold.Note")
@pytest.mark.parametrize("sides, size", [(3, 4), (4, 4), (6, 7)])
def test_a_list_of_labels_is_never_taken_for_anything_else(sides, size):
    rng = random.Random(sides)
    headings = [list(map(str, range(sides))), ["top", "right", "bottom", "left", "NE", "NW"][:sides]]
    for round in range(40):
        like_tiles = ["".join(rng.choices(letters, k=sides)) for letters in ["123456", "abcdef"] * 2]
        lists = [rng.choices(like_tiles if round % 4 == 0 else AWKWARD, k=sides) for _ in range(size)]
        lists[0] = (headings + lists)[round % 3]
        assert [list(tile.edges) for tile in sixfold.tiles(lists, match="exact").tiles] == lists


@pytest.mark.parametrize("length", [0, 1, 2, 3, 5, 7, 12])
def test_a_list_of_another_length_is_refused_at_its_place(length):
    lists = [list(tile) for tile in NUTS]
    lists[2] = ["1", "2", "3", "4"] * 3
    del lists[2][length:]
    with pytest.raises(sixfold.InputError) as caught:
        sixfold.tiles(lists)
    assert caught.value.line == 3


def test_keywords_are_the_settings_of_a_file():
    lists = [["sky", "2 × 6", "sand", "sea"], ["sky", "sky", "sky", "3 × 4"]]
    assert sixfold.tiles(
        lists, board="rectangle 2x1", frame="sky sky sea sand sand sea".split(),
        pair={"2 × 6": 12, "3 × 4": 12}, back={"B": ["sky", "sea", "sand", 12]}, border=None,
    ) == sixfold.read(
        'board: rectangle 2x1\nframe: sky sky sea sand sand sea\npair: "2 × 6" 12\npair: "3 × 4" 12\n'
        "back: B sky sea sand 12\nsky, 2 × 6, sand, sea\nsky, sky, sky, 3 × 4"
    )[0]
    placed = sixfold.tiles(NUTS, place=[(0, "D", [1, 6, 2, 4, 5, 3])])
    assert placed == sixfold.tiles(NUTS, place="0 D 162453") != sixfold.tiles(NUTS)
    moves = sixfold.solve(placed).tiles
    assert sixfold.tiles(NUTS, place=moves[:1]) == placed
    assert sixfold.tiles(NUTS, frame=range(18)).frame == tuple(map(str, range(18)))
    own = sixfold.magic(line=["A B C", ("C", "D", "E"), "E F A = 9"], given={"A": None, "B": 6})
    assert own == sixfold.read("line: A B C\nline: C D E\nline: E F A = 9\ngiven: B 6")[0]


def test_every_way_to_give_numbers_agrees():
    around_zero = sixfold.magic(3, sum=0)
    assert around_zero == sixfold.magic(3, values=range(-9, 10)) == sixfold.magic(3, values={*range(-9, 10)})
    assert sixfold.magic(3, values=range(2, 39, 2)).sum == 76
    rows = [[0, None, None], [None] * 4, [None] * 5, [None] * 4, [None] * 3]
    assert sixfold.magic(rows, sum=0) == sixfold.magic(3, sum=0, given={"A": 0})
    assert sixfold.magic([2] + [None] * 8, figure="square 3") == sixfold.magic(figure="square 3", given="A 2")


def test_errors_carry_their_place(tmp_path):
    (tmp_path / "typo.txt").write_text("\nbord: x\n")
    with pytest.raises(ValueError, match="typo.txt, line 2: .*`board`") as caught:
        sixfold.load(tmp_path / "typo.txt")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, error.line_text, str(error)) == (2, "bord: x", str(caught.value))
    with pytest.raises(sixfold.InputError) as caught:
        sixfold.magic(3, sum="many")
    assert (caught.value.line, caught.value.setting) == (None, "sum")


@pytest.mark.parametrize("error, call", [
    (TypeError, lambda: sixfold.count("123456")),
    (TypeError, lambda: sixfold.count(sixfold.read("magic: 3"))),
    (TypeError, lambda: sixfold.count(sixfold.magic(3), treads=2)),
    (TypeError, lambda: sixfold.count(sixfold.magic(3), threads=1.5)),
    (TypeError, lambda: sixfold.magic()),
    (TypeError, lambda: sixfold.count(sixfold.magic(3), progress=True)),
    (TypeError, lambda: sixfold.magic(4, figure="square 3")),
    (TypeError, lambda: sixfold.magic(dict(enumerate(range(1, 8))))),
    (TypeError, lambda: sixfold.magic({*range(1, 8)})),
    (TypeError, lambda: sixfold.magic(line=("A", "B", "C"))),
    (TypeError, lambda: sixfold.magic(line=[[(0, 1), (2, 3)]])),
    (TypeError, lambda: sixfold.tiles(map(set, NUTS))),
    (TypeError, lambda: sixfold.tiles(map(str.encode, NUTS))),
    (TypeError, lambda: sixfold.tiles(dict(zip("N NE SE S SW NW".split(), tile)) for tile in NUTS)),
    (TypeError, lambda: sixfold.tiles(NUTS, turning=False)),
    (TypeError, lambda: sixfold.tiles(NUTS, pair=("12", "34"))),
    (TypeError, lambda: sixfold.tiles(NUTS, frame={*range(18)})),
    (TypeError, lambda: sixfold.generate(pairs=["ab", "cd", "ef"])),
    (sixfold.InputError, lambda: sixfold.magic([[1.5]])),
    (sixfold.InputError, lambda: sixfold.magic(3, values=range(0, 10**11, 2))),
    (sixfold.InputError, lambda: sixfold.check(sixfold.magic(figure="square 3"), [[], [9, 5, 1]])),
    (TypeError, lambda: sixfold.tiles([[None] * 6] * 7)),
    (sixfold.InputError, lambda: sixfold.count(sixfold.magic(3), time_limit=float("nan"))),
    (sixfold.InputError, lambda: sixfold.count(sixfold.MagicPuzzle(figure="blob", order=3))),
    (sixfold.InputError, lambda: sixfold.count(dataclasses.replace(sixfold.tiles(NUTS), tiles=()))),
    (sixfold.InputError, lambda: sixfold.tiles([*NUTS, "*", *NUTS])),
    (sixfold.InputError, lambda: sixfold.tiles([])),
    (sixfold.InputError, lambda: sixfold.read(b"\xff\xfe\x00")),
    (sixfold.InputError, lambda: sixfold.preset("none")),
])
def test_bad_arguments_are_refused(error, call):
    with pytest.raises(error):
        call()


def test_a_note_is_a_warning_at_the_caller():
    with pytest.warns(sixfold.Note, match="line 1") as caught:
        sixfold.read("\n".join(["My own puzzle", *NUTS]))
    assert caught[0].filename == __file__


def test_results_compare_hash_print_and_pickle():
    nuts = sixfold.tiles(NUTS)
    for make in (sixfold.solve, sixfold.count, sixfold.check, sixfold.hint, sixfold.diagnose,
                 sixfold.estimate, lambda puzzle: sixfold.count_shard(puzzle, 0, 2)):
        value = make(nuts)
        assert len({value, make(nuts), copy.deepcopy(value), pickle.loads(pickle.dumps(value))}) == 1
        assert value != make(sixfold.magic(2)) and repr(value).startswith(type(value).__name__ + "(")
    assert eval(repr(nuts), vars(sixfold)) == nuts
    assert len(repr(sixfold.magic(30))) < 1000
    assert set(sixfold.presets()) > {"drive-ya-nuts"}
