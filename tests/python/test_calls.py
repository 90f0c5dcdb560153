"""Each call of the library, against known answers and against the command."""

import itertools
import json
import math
import os
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

import sixfold

ROOT = Path(__file__).parent.parent.parent
NUTS = sixfold.preset("drive-ya-nuts")
STAR = sixfold.magic(figure="star 6")
ENDLESS = sixfold.magic(4, sum=111)


def command(*words, text=""):
    program = os.environ.get("SIXFOLD", ROOT / "build/bin/sixfold")
    return subprocess.run(
        [program, *map(str, words)], input=text.encode(), capture_output=True, check=True
    ).stdout


def test_the_squares_of_order_3_are_those_that_trying_all_finds():
    lines = [(0, 1, 2), (3, 4, 5), (0, 3, 6), (1, 4, 7), (0, 4, 8), (2, 4, 6)]
    squares = [
        cells
        for cells in itertools.permutations(range(1, 10))
        if sum(cells[:3]) == 15 and all(sum(cells[cell] for cell in line) == 15 for line in lines)
    ]
    square = sixfold.magic(figure="square 3")
    counts, [solution] = sixfold.count(square, cells=True), sixfold.solutions(square)
    assert counts.raw == len(squares) and solution.values in squares and solution.sum == 15
    assert solution.rows == [list(solution.values[at : at + 3]) for at in (0, 3, 6)]
    assert counts.by_cell["B"] == {
        value: [each[1] for each in squares].count(value) for value in range(1, 10)
    }


def test_solutions_say_what_the_command_says():
    hexagon = sixfold.solve(sixfold.magic(3))
    assert (hexagon.cells["J"], hexagon.sum, hexagon.tiles) == (5, 38, [])
    record = json.loads(command("solve", "--preset", "drive-ya-nuts", "--json").splitlines()[0])
    assert [
        (move.peg, move.q, move.r, move.tile, list(move.edges)) for move in sixfold.solve(NUTS).tiles
    ] == [tuple(each.values()) for each in record["tiles"]]
    assert len(set(sixfold.solutions(STAR))) == 80 and len(list(sixfold.solutions(STAR, 5))) == 5
    by_sum = sixfold.count(sixfold.magic(figure="triangle 3")).by_sum
    assert by_sum == dict.fromkeys(range(9, 13), sixfold.Counts(6, 1, 1))


@pytest.mark.parametrize(
    "text",
    [
        "shape: square\nturning: flip\nborder: 0\n0012\n0021\n0012\n0021",
        "board: rectangle 2x1\nturning: none\nframe: a a b a a c\npair: x y\nback: B abay\naxac\naaaa",
        "shape: triangle\nmatch: opposite-case\nplace: 0 A aAb\naAb\nBaA\naAA\nAaa",
        "figure: triangle 3\npool: 1..9\nline: A B = 10\ngiven: C 4",
    ],
)
def test_each_setting_reaches_the_library(text):
    record = json.loads(command("count", "--json", text=text))
    counts = sixfold.count(*sixfold.read(text))
    assert (counts.raw, counts.distinct) == (int(record["raw"]), int(record["distinct"]))
    assert counts.raw > 0


def test_a_count_may_have_more_digits_than_int_parses():
    size = 1261
    counts = sixfold.count(sixfold.tiles(["000000"] * size))
    assert counts.raw == math.factorial(size) * 6**size and len(repr(counts)) > 8600


def test_a_limit_never_passes_for_an_answer():
    assert sixfold.solve(sixfold.magic(2)) is None and list(sixfold.solutions(sixfold.magic(2))) == []
    for call in (
        sixfold.count,
        sixfold.solve,
        sixfold.explain,
        lambda *given, **limit: [*sixfold.solutions(*given, **limit)],
        lambda puzzle, **limit: [*sixfold.watch(puzzle, **limit)],
        lambda puzzle, **limit: sixfold.count_shard(puzzle, 0, 1, **limit),
        lambda puzzle, **limit: sixfold.draw(puzzle, solved=True, **limit),
        lambda _, **limit: [*sixfold.generate(magic=4, **limit)],
    ):
        with pytest.raises(sixfold.Stopped) as caught:
            call(ENDLESS, time_limit=0)
        assert caught.value.reason == "time-limit"
    verdict = sixfold.check(ENDLESS, "No solution", time_limit=0)
    assert verdict.correct is None and not verdict
    assert sixfold.diagnose(ENDLESS, time_limit=0).status == "unknown"


def test_estimates():
    assert sixfold.estimate(STAR).raw == 960
    sampled = sixfold.estimate(sixfold.magic(figure="star 12"), node_limit=3e6)
    assert not sampled.exact and sampled.raw_low / 2 < 9_526_320 < sampled.raw_high * 2


def test_a_repair_makes_it_solvable():
    slip = sixfold.tiles([tile.edges[::-1] if tile.name == "C" else tile.edges for tile in NUTS.tiles])
    diagnosis = sixfold.diagnose(slip)
    assert diagnosis.status == "unsolvable" and ("reversed", "C") in [
        (r.kind, r.tile) for r in diagnosis.repairs
    ]
    assert all(sixfold.solve(sixfold.with_repair(slip, repair)) for repair in diagnosis.repairs)


def test_every_form_of_an_answer_is_checked():
    tiles, grid = sixfold.solve(NUTS), sixfold.solve(sixfold.magic(3))
    rows = [(move.peg, move.tile, move.edges) for move in tiles.tiles]
    assert all(sixfold.check(NUTS, each) for each in (tiles, str(tiles), tiles.tiles, tiles.placements, rows))
    assert all(
        sixfold.check(grid.puzzle, each) for each in (grid, str(grid), grid.rows, grid.values, grid.cells)
    )
    assert sixfold.check(sixfold.tiles({tile.name: tile.edges for tile in NUTS.tiles[::-1]}), tiles)
    assert [fault.kind for fault in sixfold.check(NUTS, rows[1:]).faults] == ["unfinished"]
    faults = sixfold.check(grid.puzzle, grid.cells | {"A": grid.cells["B"], "B": grid.cells["A"]}).faults
    assert [abs(fault.difference) for fault in faults] == [abs(grid.values[0] - grid.values[1])] * 4


@pytest.mark.parametrize("puzzle", [NUTS, sixfold.magic(3, given={"A": 3, "B": 17})])
def test_hints_lead_to_a_solution(puzzle):
    steps = sixfold.hint(puzzle, steps=None).steps
    assert sixfold.check(puzzle, steps) and not sixfold.check(puzzle, steps[:-1])
    assert sixfold.hint(puzzle, steps[:-1]).steps[0].move == steps[-1].move
    for stage in "where", "why", "move":
        assert (
            f"{sixfold.hint(puzzle, stage=stage)}\n"
            == command("hint", "--stage", stage, text=str(puzzle)).decode()
        )


def test_a_hint_takes_back_a_wrong_move():
    square = sixfold.magic(figure="square 3")
    advice = sixfold.hint(square, {"E": 6})
    assert advice.status == "unsolvable" and [mistake.cell for mistake in advice.take_back] == ["E"]
    assert advice.position == square


def test_explanations_hold_for_a_solution():
    cells, explanation = sixfold.solve(sixfold.magic(3)).cells, sixfold.explain(sixfold.magic(3))
    assert explanation.facts["symmetries"] == 12 and explanation.relations
    for relation in explanation.relations:
        assert sum(cells[name] * times for name, times in relation["terms"].items()) == relation["equals"]
    assert sixfold.explain(NUTS).facts["arrangements"] == math.factorial(7) * 6**7
    assert len(set(itertools.islice(sixfold.watch(NUTS), 3))) == 3


def test_shards_are_merged_with_those_of_the_command(tmp_path):
    star = sixfold.magic(figure="star 9")
    command("count", "--figure", "star 9", "--shard", "0/3", "--checkpoint", tmp_path / "0")
    sixfold.count_shard(star, 1, 3, checkpoint=tmp_path / "1")
    last = sixfold.count_shard(star, 2, 3)
    assert sixfold.merge([tmp_path / "0", tmp_path / "1", last]).distinct == 3014
    last.save(tmp_path / "2")
    assert b'"distinct":"3014"' in command("merge", "--json", *tmp_path.iterdir())
    with pytest.raises(sixfold.InputError, match="missing"):
        sixfold.merge([last])
    for puzzle, shard, keep in (STAR, 1, None), (star, 2, None), (star, 1, tmp_path / "kept"):
        with pytest.raises(sixfold.InputError, match="another puzzle|`shard` 1/3|without `keep`"):
            sixfold.count_shard(puzzle, shard, 3, checkpoint=tmp_path / "1", keep=keep)


def test_a_count_resumes_and_keeps_each_solution_once(tmp_path):
    star, files = (
        sixfold.magic(figure="star 10"),
        {"checkpoint": tmp_path / "saved", "keep": tmp_path / "kept"},
    )
    with pytest.raises(sixfold.Stopped):
        sixfold.count(star, node_limit=50_000, threads=1, **files)
    assert 0 < sixfold.Checkpoint.load(files["checkpoint"]).distinct < 10882
    with files["keep"].open("a") as kept:
        kept.write('{"type":"solution","cut short')
    assert sixfold.count(star, **files).distinct == 10882
    lines = files["keep"].read_text().splitlines()
    assert len(lines) == len(set(lines)) == 10882
    with pytest.raises(FileExistsError):
        sixfold.count(star, keep=files["keep"])
    with pytest.raises(sixfold.InputError, match="same file"):
        sixfold.count(star, checkpoint=tmp_path / "both", keep=tmp_path / "both")


def test_a_checkpoint_in_use_is_refused_here_and_by_the_command(tmp_path):
    def count_again(_):
        with pytest.raises(sixfold.InputError, match="in use"):
            sixfold.count(STAR, checkpoint=tmp_path / "saved")
        with pytest.raises(subprocess.CalledProcessError) as caught:
            command("count", "--magic", 3, "--checkpoint", tmp_path / "saved")
        raise EOFError(caught.value.stderr)

    with pytest.raises(EOFError, match="in use"):
        sixfold.count(sixfold.magic(figure="square 5"), checkpoint=tmp_path / "saved", progress=count_again)


def test_generated_puzzles_are_the_commands():
    designs = list(sixfold.generate(2, labels=6, each_once=True, difficulty=["easy", "medium"], seed=5))
    assert [design.difficulty for design in designs] == ["easy", "medium"]
    assert "".join(f"{design}\n" for design in designs).encode() == command(
        *"generate -n 2 --labels 6 --each-once --difficulty easy,medium --seed 5".split()
    )
    assert all(sixfold.check(each.puzzle, each.solution) for each in designs)
    [grid] = sixfold.generate(figure="square 4")
    assert list(sixfold.solutions(grid.puzzle)) == [grid.solution]
    [tiles] = sixfold.generate(labels=["1,5", "light blue", 3, 4, 5])
    assert {edge for tile in tiles.puzzle.tiles for edge in tile.edges} == {"1,5", "light blue", *"345"}


def test_jigsaws():
    [listed] = sixfold.generate(pairs={f"{n} × {n}": n * n for n in range(2, 11)}, decoys=[50, 99])
    assert ("7 × 7", "49") in listed.puzzle.pairs and "99" in str(listed)
    [filed] = sixfold.generate(pairs=ROOT / "examples/fractions.csv")
    assert sixfold.count(filed.puzzle).distinct == sixfold.count(listed.puzzle).distinct == 1


def test_pictures_are_svg(tmp_path):
    (tmp_path / "fish.svg").write_bytes((ROOT / "examples/pictures/fish.svg").read_bytes())
    (tmp_path / "fish.txt").write_text(
        f"picture: 1 fish.svg\npicture: 2 icon:{sixfold.icon_names()[0]}\n{NUTS}"
    )
    [fish] = sixfold.load(tmp_path / "fish.txt")
    pictures = [each._repr_svg_() for each in (STAR, sixfold.solve(STAR), NUTS, fish, sixfold.solve(fish))]
    assert len(set(pictures)) == 5 and all(
        ElementTree.fromstring(each).tag.endswith("svg") for each in pictures
    )
    (tmp_path / "fish.svg").unlink()
    assert sixfold.solve(fish)
    with pytest.raises(FileNotFoundError):
        sixfold.draw(fish)


def test_drawings_are_the_commands(tmp_path):
    command(
        "draw", "--preset", "drive-ya-nuts", "--bed", "300x200", "--kerf", "0.2", "-o", tmp_path / "cut.dxf"
    )
    [sheet] = sixfold.draw(NUTS, format="dxf", bed=(300, 200), kerf=0.2)
    assert sheet.data == (tmp_path / "cut.dxf").read_bytes()
    sheets, keys = sixfold.draw([NUTS, STAR], tmp_path / "class.pdf", keys=tmp_path / "keys.pdf", per_page=2)
    assert (sheets.pages, round(sheets.width)) == (1, 210) and (
        tmp_path / "keys.pdf"
    ).read_bytes() == keys.data
    assert sixfold.draw(sixfold.solve(NUTS), format="png")[0]._repr_png_().startswith(b"\x89PNG")
    assert sixfold.draw(STAR, title="Six") == sixfold.draw(sixfold.magic(figure="star 6", title="Six"))
    assert sixfold.draw(STAR, solved=0) == sixfold.draw(STAR) != sixfold.draw(STAR, solved=1)
    assert sixfold.draw(STAR, answer={"A": 1}) != sixfold.draw(STAR)
    with pytest.warns(sixfold.Note, match="no solution"):
        sixfold.draw(sixfold.magic(2), solved=True)


@pytest.mark.parametrize("to", ["minizinc", "dimacs", "xcc"])
def test_models_are_the_commands(to, tmp_path):
    sixfold.export(NUTS, to, tmp_path / "model")
    expected = command("export", "--preset", "drive-ya-nuts", "--to", to)
    assert sixfold.export(NUTS, to).encode() == (tmp_path / "model").read_bytes() == expected


def test_the_contest():
    sample, report = ((ROOT / f"tests/cases/contest/sample.{ending}").read_text() for ending in ("in", "out"))
    assert sixfold.contest.report(sixfold.read(sample)) == command("solve", text=sample).decode()
    assert sixfold.contest.judge(sample, report)
    assert sixfold.contest.judge(sample, report.replace("665403", "665430")).finding == "wrong"
    sets = sixfold.contest.generate(3, outcome="none")
    assert sixfold.contest.validate(sets) == 3 and not any(map(sixfold.solve, sixfold.read(sets)))
