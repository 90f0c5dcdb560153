"""Checkpoints, kept solutions, shards and merges."""

import json
import os
import random
import shutil
import signal

from command import CASES, PATIENCE, CommandTest

GRID, GRID_COUNTS = CASES / "magic/order4-7-givens.txt", "717/717/717"
TILES, TILES_COUNTS = CASES / "tiles/daily-mail.txt", "24/4/1"
MANY, MANY_COUNTS = CASES / "long/many-solutions.txt", "18216/3036/1518"
ENDLESS = "--magic", 4, "--sum", 111


def nodes_saved(path):
    return json.loads(path.read_text().splitlines()[1])["nodes"] if path.exists() else -1


class Checkpoints(CommandTest):
    def test_short_runs_add_up(self):
        for puzzle, expected in (GRID, GRID_COUNTS), (MANY, MANY_COUNTS):
            words = "count", puzzle, "--checkpoint", puzzle.name
            for threads in 1, 2, 3:
                stopped = self.records(*words, "--time-limit", 0, "--threads", threads, status=3)
                self.assertEqual(stopped[-1]["status"], "unknown")
            self.assertEqual(self.counts(*words), expected)
            self.assertEqual(self.counts(*words), expected)
            self.assertEqual(self.counts("merge", puzzle.name), expected)

    def test_every_released_format_is_finished(self):
        for name, puzzle, expected in (
            ("format1-grid", GRID, GRID_COUNTS),
            ("format1-tiles", MANY, MANY_COUNTS),
            ("format2-star", self.file("star", "figure: star 12\n"), "9526320/396930/396930"),
        ):
            shutil.copy(CASES / f"checkpoints/{name}.saved", self.folder / name)
            self.sixfold("merge", name, status=2)
            self.assertEqual(self.counts("count", puzzle, "--checkpoint", name), expected)

    def test_a_released_checkpoint_merges_without_its_puzzle_file(self):
        merged = self.sixfold("merge", CASES / "checkpoints/format1-greys.saved", "--json").stdout
        self.assertEqual(json.loads(merged.splitlines()[-1])["raw"], "6")

    def test_a_released_checkpoint_opens_though_its_text_would_now_be_questioned(self):
        for name, expected in ("halves", "6/1/1"), ("hatched", "2016/336/168"), ("compass", "1968/656/164"):
            shutil.copy(CASES / f"checkpoints/format1-{name}.saved", self.folder / name)
            words = "count", CASES / f"checkpoints/{name}.txt"
            self.assertEqual(self.counts(*words, "--checkpoint", name), expected)
            self.assertEqual(self.counts(*words), expected)

    def test_kills_lose_and_repeat_no_solution(self):
        saved, rng = self.folder / "saved", random.Random(1)
        words = "count", MANY, "--checkpoint", saved, "--keep", "kept", "--checkpoint-every", 0
        for _ in range(6):
            before, job = nodes_saved(saved), self.start(*words, "--threads", rng.choice([1, 2]))
            self.wait_until(lambda: nodes_saved(saved) > before or job.poll() is not None)
            job.send_signal(rng.choice([signal.SIGKILL, signal.SIGKILL, signal.SIGTERM]))
            job.wait(PATIENCE)
            with open(self.folder / "kept", "a") as kept:
                kept.write('{"type":"solution","torn')
        self.assertEqual(self.counts(*words[:-2]), MANY_COUNTS)
        kept = (self.folder / "kept").read_text().splitlines()
        printed = self.sixfold("solve", MANY, "--all", "--json").stdout.splitlines()[:-1]
        self.assertEqual(len(kept), int(MANY_COUNTS.split("/")[2]))
        self.assertEqual(sorted(kept), sorted(printed))

    def test_a_signal_saves_and_the_file_is_locked_meanwhile(self):
        saved = self.folder / "saved"
        words = "--checkpoint", saved, "--checkpoint-every", 1000, "--threads", 2
        job = self.start("count", *ENDLESS, *words)
        # The second thread starts after the planning, which a signal would end with nothing gained.
        self.wait_until(lambda: saved.exists() and len(os.listdir(f"/proc/{job.pid}/task")) > 1)
        self.assertIn("in use", self.sixfold("count", *ENDLESS, "--checkpoint", saved, status=2).stderr)
        job.send_signal(signal.SIGINT)
        self.assertEqual(job.wait(PATIENCE), 130)
        self.assertGreater(nodes_saved(saved), 0)
        self.assertEqual(list(self.folder.iterdir()), [saved])

    def test_a_wrong_file_is_refused_and_left_untouched(self):
        good = (CASES / "checkpoints/format1-grid.saved").read_text()
        for text, puzzle, cause in (
            (good[: len(good) // 2], GRID, "damaged"),
            (good.replace('"nodes":', '"nodes":1'), GRID, "damaged"),
            ("", GRID, "damaged"),
            (good.replace("checkpoint 1", "checkpoint 3"), GRID, "later release"),
            ("my notes\n", GRID, "not a sixfold checkpoint"),
            (good, TILES, "another puzzle"),
        ):
            saved = self.file("saved", text)
            self.assertIn(cause, self.sixfold("count", puzzle, "--checkpoint", saved, status=2).stderr)
            self.assertEqual(saved.read_text(), text)

    def test_kept_solutions_must_be_the_checkpoints_own(self):
        words = "count", TILES, "--checkpoint", "saved"
        notes = self.file("notes", "my notes\n")
        self.sixfold(*words, "--keep", notes, status=2)
        self.sixfold(*words, "--keep", "saved", status=2)
        self.sixfold(*words, "--keep", "kept")
        self.sixfold(*words, "--keep", notes, status=2)
        self.sixfold(*words, status=2)
        self.assertEqual(notes.read_text(), "my notes\n")
        self.sixfold("check", TILES, "kept")

    def test_keep_works_without_a_checkpoint(self):
        self.sixfold("count", "--magic", 3, "--sum", 0, "--keep", "kept")
        self.assertIn("all 26", self.sixfold("check", "--magic", 3, "--sum", 0, "kept").stdout)


class Shards(CommandTest):
    def shards(self, puzzle, count):
        names = [f"{puzzle.stem}.{index}-of-{count}" for index in range(count)]
        for index, name in enumerate(names):
            result = self.records("count", puzzle, "--shard", f"{index}/{count}", "--checkpoint", name)[-1]
            self.assertEqual((result["status"], "raw" in result), ("partial", False))
        return names

    def test_add_up_with_every_kind_of_symmetry(self):
        expected = dict(line.split("\t") for line in (CASES / "expected.tsv").read_text().splitlines()[1:])
        for name in (
            "tiles/self-symmetric.txt", "tiles/ring-map.txt", "tiles/blank-37.txt", "tiles/spares.txt",
            "classic/order3-sum0.txt", "classic/order1.txt", "magic/corner-given.txt",
            "magic/order4-sum148.txt", "magic/order4-8-givens.txt",
        ):
            self.assertEqual(self.counts("merge", *self.shards(CASES / name, 3)), expected[name], name)

    def test_merge_names_what_is_wrong(self):
        parts, halves = self.shards(TILES, 4), self.shards(TILES, 2)
        other = self.shards(CASES / "tiles/spares.txt", 4)
        for files, cause in (
            (parts[::3], "missing.*1-2"),
            (parts + parts[1:2], "shard 1 is repeated"),
            (parts[:3] + other[3:], "spares.3-of-4 is mismatched.*another puzzle"),
            (parts[:1] + halves[1:], "1-of-2 is mismatched"),
            ([CASES / "checkpoints/format1-tiles.saved"], "shard 0 is unfinished"),
        ):
            self.assertRegex(self.sixfold("merge", *files, status=2).stderr, cause)

    def test_flags_are_checked(self):
        for shard in "2/2", "-1/2", "1", "1/0", "a/b", "0/10001":
            self.sixfold("count", TILES, "--shard", shard, "--checkpoint", "saved", status=2)
        self.sixfold("count", TILES, "--shard", "0/2", status=2)
        self.sixfold("count", TILES, "--shard", "0/2", "--checkpoint", "saved")
        self.sixfold("count", TILES, "--shard", "1/2", "--checkpoint", "saved", status=2)

    def test_an_estimate_of_a_short_count_is_exact(self):
        estimate, result = self.records("count", "--magic", 3, "--sum", 0, "--estimate")
        self.assertEqual((estimate["raw"], estimate["exact"], result["status"]), ("312", True, "solvable"))
