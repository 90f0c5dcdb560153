"""Flags, help, exit statuses, and what every command has in common."""

import re

from command import CASES, SAMPLE, CommandTest

COMMANDS = "solve count merge check explain hint generate draw export presets".split()
NUTS = (CASES / "tiles/drive-ya-nuts.txt").read_text()


class Usage(CommandTest):
    def test_help_has_an_example_of_each_command(self):
        overview = self.sixfold("--help").stdout
        for name in COMMANDS:
            self.assertIn(f"sixfold {name}", overview)
            self.assertRegex(self.sixfold(name, "--help").stdout, f"Examples:\n  sixfold {name}")
        self.assertRegex(self.sixfold("--version").stdout, r"^sixfold \d+\.\d+\.\d+\n$")

    def test_bad_usage_names_the_word_at_fault(self):
        for line in (
            "--threads -1", "--threads 0", "--threads 1x", "--threads 99999999999999999999",
            "--seed -1", "--seed 18446744073709551616", "--time-limit nan", "--time-limit -2",
            "-n 0", "--format fancy", "--sum 3.5", "--sum 1 --sum 2", "--sum", "--sum=", "--wach",
            "--all -n 2", "--thread 2", "--json=1", "-n",
        ):
            done = self.sixfold("solve", "--magic", 3, *line.split(), status=2)
            self.assertIn(re.match(r"-+\w+", line)[0], done.stderr)
        self.assertIn("solve", self.sixfold("slove", status=2).stderr)
        self.assertIn("HEXAGONS.IN", self.sixfold("solve", status=2).stderr)
        self.assertIn("absent.txt", self.sixfold("solve", "absent.txt", status=2).stderr)
        self.sixfold("solve", ".", status=2)

    def test_errors_are_records_too(self):
        self.assertEqual(self.records("count", "--threads", 0, status=2)[0]["type"], "error")
        error = self.records("count", CASES / "refused/long-row.txt", status=2)[0]
        self.assertEqual((error["type"], error["line"]), ("error", 3))

    def test_control_characters_never_reach_the_terminal(self):
        self.file("a\x1b[2J", "12\x1b[2J\n" + NUTS)
        for words in ["a\x1b[2J"], ["--preset", "\x1b[2J"], ["--\x1b[2J"]:
            done = self.sixfold("solve", *words, status=2)
            self.assertNotIn("\x1b", done.stdout + done.stderr)

    def test_settings_are_flags_and_win(self):
        self.assertEqual(self.counts("count", "--magic", 3, "--values", "-4..14"), "432/36/36")
        self.assertEqual(self.counts("count", "--magic", 3, "--sum", "-19"), "432/36/36")
        self.assertEqual(self.counts("count", CASES / "classic/order3.txt", "--sum=0"), "312/26/26")
        placed = "--preset", "drive-ya-nuts", "--place", "0 D 1 6 2 4 5 3"
        self.assertEqual(self.counts("count", *placed), "1/1/1")

    def test_a_limit_gives_unknown_and_status_three(self):
        for command in "solve", "count":
            result = self.records(command, "--magic", 5, "--sum", 305, "--time-limit", 0, status=3)[-1]
            self.assertEqual((result["status"], "raw" in result), ("unknown", False))

    def test_stats_go_to_standard_error(self):
        plain, counted = (self.sixfold("count", "--magic", 3, *more) for more in ([], ["--stats"]))
        self.assertEqual((plain.stdout, plain.stderr), (counted.stdout, ""))
        self.assertRegex(counted.stderr, r"\d nodes in")


class Solving(CommandTest):
    def test_check_reads_whatever_solve_prints(self):
        hopeless = NUTS.replace("123456", "654321")
        mixed = f"{hopeless}*\nmagic: 3\nsum: 0\n*\nmagic: 4\n*\n{(CASES / 'tiles/spares.txt').read_text()}"
        for puzzle in self.file("mixed", "title: x\n" + mixed), SAMPLE, CASES / "typed/spreadsheet.csv":
            for flags in [], ["--all"], ["-n", 2], ["--json"], ["--all", "--json"]:
                answer = self.sixfold("solve", puzzle, *flags).stdout
                self.assertIn("Correct", self.sixfold("check", puzzle, "-", stdin=answer).stdout)

    def test_grids_are_checked_on_their_own(self):
        for flags in [], ["--all"], ["--json"]:
            grids = self.sixfold("solve", "--magic", 3, "--sum", 0, *flags).stdout
            self.sixfold("check", stdin=grids)
            self.sixfold("check", "--magic", 3, "--sum", 0, stdin=grids)
            self.sixfold("check", "--magic", 3, stdin=grids, status=1)

    def test_all_gives_each_distinct_solution_once(self):
        found = self.records("solve", "--magic", 3, "--sum", 19, "--all")
        self.assertEqual(len({str(record["rows"]) for record in found[:-1]}), 36)
        self.assertEqual((len(found), found[-1]["status"]), (37, "solvable"))

    def test_a_slip_is_repaired_outside_the_contest_format(self):
        backwards = NUTS.replace("143652", "256341")
        self.assertRegex(self.sixfold("solve", stdin=backwards).stdout, r"(?s)^No solution\..*\n  - .*\bB\b")
        contest = re.sub("#.*\n", "", backwards) + "*\n"
        self.assertRegex(self.sixfold("solve", stdin=contest).stdout, r"^No solution possible\n\*+\n$")

    def test_explain_numbers_the_board(self):
        facts = self.records("explain", CASES / "tiles/contest-sample.txt")[0]
        self.assertEqual(facts["arrangements"], str(5040 * 6**7))
        self.assertEqual((facts["inner_edges"], facts["symmetries"]), (12, 6))
        self.assertEqual((facts["identical"], facts["symmetric"]), ([["D", "E"]], ["B", "C", "F"]))
        picture = self.sixfold("explain", "--preset", "thinkominos").stdout.split("6 tiles")[0]
        self.assertEqual(re.findall(r"\d", picture), list("031542"))

    def test_presets_are_credited_and_print_as_files(self):
        presets = self.records("presets")
        self.assertEqual(len(presets), 7)
        self.assertEqual(self.records("presets", presets[0]["name"].upper()), presets[:1])
        for preset in presets:
            self.assertTrue(preset["credit"])
            self.sixfold("presets", preset["name"], "-o", "copy")
            if preset["name"].startswith("macmahon"):
                continue  # the benchmark counts these
            expected = self.counts("count", CASES / f"tiles/{preset['name']}.txt")
            self.assertEqual(self.counts("count", "copy"), expected)
