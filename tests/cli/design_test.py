"""`hint` and `generate` from outside: their flags, their files and their records."""

from command import CommandTest

NUTS = ("--preset", "drive-ya-nuts")


class Hint(CommandTest):
    def test_following_one_hint_at_a_time_solves_the_puzzle(self):
        moves = ""
        for _ in range(7):
            step, result = self.records("hint", *NUTS, self.file("mine.txt", moves))
            self.assertEqual(result["status"], "solvable")
            moves += f"{step['peg']} {step['tile']} {''.join(step['edges'])}\n"
        self.sixfold("check", *NUTS, self.file("mine.txt", moves))
        self.assertIn("solved", self.sixfold("hint", *NUTS, "mine.txt").stdout)

    def test_moves_are_taken_back_but_givens_are_not(self):
        grid = self.file("grid.txt", "3 17 18\n1 . . .\n. . . . .\n. . . .\n. . .\n")
        self.assertEqual(self.records("hint", grid)[-1]["reason"], "givens")
        result = self.records("hint", "--magic", 3, grid)[-1]
        self.assertEqual([move["cell"] for move in result["take_back"]], ["D"])
        self.assertTrue(result["fewest"])

    def test_a_loose_tile_is_moved(self):
        result = self.records("hint", *NUTS, self.file("mine.txt", "1 D 162453\n"))[-1]
        self.assertEqual((result["reason"], result["shifted"][0]["peg"]), ("shift", 0))

    def test_answers_pair_off_with_puzzles(self):
        self.sixfold("generate", "--magic", 3, "-n", 2, "-o", "two.txt")
        self.sixfold("solve", "two.txt", "-o", "keys.txt")
        texts = [record["text"] for record in self.records("hint", "two.txt", "keys.txt")]
        self.assertEqual(texts, ["The puzzle is solved."] * 2)

    def test_stages_give_away_one_thing_at_a_time(self):
        grid = self.file("grid.txt", "3 17 .\n. . . .\n. . . . .\n. . . .\n. . .\n")
        stages = ("where", "why", "move")
        where, why, move = (self.sixfold("hint", grid, "--stage", stage).stdout for stage in stages)
        self.assertTrue(where.endswith("Look at line A-C.\n"))
        self.assertTrue(why.startswith(where) and why.endswith("38 - 3 - 17.\n"))
        self.assertTrue(move.startswith(why) and "Put 18 in C" in move)

    def test_a_limit_gives_unknown(self):
        records = self.records("hint", *NUTS, "--time-limit", 0, status=3)
        self.assertEqual([record["status"] for record in records], ["unknown"])


class Generate(CommandTest):
    def test_sets_of_digits_do_not_read_as_the_contest(self):
        self.sixfold("generate", "--labels", 6, "-n", 3, "--title", "Nuts", "-o", "sets.txt")
        self.assertIn("[0:", self.sixfold("solve", "sets.txt").stdout)
        self.assertEqual([r["distinct"] for r in self.records("count", "sets.txt")], ["1"] * 3)

    def test_records_hold_the_puzzle_files(self):
        words = ("generate", "--labels", "red, sky blue, #1", "--halves", "--difficulty", "easy", "-n", 2)
        records = self.records(*words)
        self.assertEqual([record["difficulty"] for record in records], ["easy"] * 2)
        self.assertEqual("".join(record["text"] + "*\n" for record in records), self.sixfold(*words).stdout)
        self.assertEqual(self.records("count", stdin=records[0]["text"])[-1]["distinct"], "1")

    def test_contest_data_is_strict(self):
        self.sixfold("generate", "--format", "contest", "--outcome", "mixed", "-n", 30, "-o", "data.in")
        self.assertIn("30 sets", self.sixfold("check", "--validate", "data.in").stdout)
        self.assertEqual(self.sixfold("solve", "data.in").stdout.count("No solution possible"), 10)

    def test_flags_that_do_not_go_together(self):
        for line in (
            "--magic 3 --labels 4", "--sum 38", "--outcome one", "--format contest --halves",
            "--format contest --labels 11", "--board square", "--labels 0", "puzzle.txt",
        ):
            with self.subTest(line):
                self.assertEqual(self.sixfold("generate", *line.split(), status=2).stdout, "")
