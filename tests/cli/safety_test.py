"""No file is lost, no limit ignored, and no sloppy output accepted by a judge."""

import json
import os
import subprocess
import xml.etree.ElementTree as xml

from command import CASES, PATIENCE, RULE, SAMPLE, CommandTest

NUTS = "123456\n143652\n146235\n162453\n164253\n165324\n165432\n"
REPORT = (CASES / "contest/sample.out").read_text()


class Files(CommandTest):
    def test_no_output_may_be_an_input_under_any_name(self):
        for name in ("mine.svg", "mine", "other.partial"):
            mine = self.file(name, NUTS)
            hard, soft = self.folder / f"hard-{name}", self.folder / f"soft-{name}"
            os.link(mine, hard)
            soft.symlink_to(name)
            for alias in (name.removesuffix(".partial"), hard, soft):
                for command, *flags in (
                    ("solve", "-o"), ("count", "--keep"), ("count", "--checkpoint"),
                    ("draw", "-o"), ("draw", "-o", "a.svg", "--keys"),
                ):  # fmt: skip
                    done = self.sixfold(command, name, *flags, alias, status=2)
                    self.assertIn("file of its own", done.stderr)
                    self.assertEqual(mine.read_text(), NUTS)

    def test_the_default_file_and_standard_input_are_inputs_too(self):
        mine = self.file("HEXAGONS.IN", NUTS)
        self.sixfold("solve", "-o", mine, status=2)
        with open(mine) as piped:
            self.assertEqual(self.start("solve", "-o", mine, stdin=piped).wait(PATIENCE), 2)
        self.assertEqual(mine.read_text(), NUTS)

    def test_numbered_pages_spare_an_input(self):
        mine = self.file("a-2.svg", NUTS + "*\n" + NUTS)
        self.sixfold("draw", mine, "-o", "a.svg", status=2)
        self.assertEqual(os.listdir(self.folder), ["a-2.svg"])

    def test_two_outputs_differ(self):
        (self.folder / "link").symlink_to("kept")
        self.sixfold("count", "--magic", 3, "--keep", "kept", "-o", "link", status=2)

    def test_a_dangling_link_is_written_through(self):
        (self.folder / "link").symlink_to("next")
        (self.folder / "next").symlink_to("target")
        self.sixfold("solve", "--magic", 3, "-o", "link")
        self.assertTrue((self.folder / "link").is_symlink())
        self.assertIn("19", (self.folder / "target").read_text())

    def test_text_never_goes_into_a_picture(self):
        self.assertIn("draw", self.sixfold("solve", "--magic", 3, "-o", "x.PDF", status=2).stderr)
        self.sixfold("solve", "--magic", 3, "-o", "x.jpg", status=2)
        for flag in ("--keep", "--checkpoint"):
            self.sixfold("count", "--magic", 3, flag, "x.pdf", status=2)
        self.assertEqual(os.listdir(self.folder), [])

    def test_a_second_puzzle_is_not_drawn_as_an_answer_in_silence(self):
        for seed in (1, 2):
            self.sixfold("generate", "--magic", 3, "--seed", seed, "-o", seed)
        self.assertIn("taken for an answer", self.sixfold("draw", 1, 2, "-o", "a.svg").stderr)
        self.sixfold("solve", 1, "-o", "key")
        self.assertEqual(self.sixfold("draw", 1, "key", "-o", "a.svg").stderr, "")

    def test_outputs_of_generate_can_be_joined(self):
        both = self.sixfold("generate", "--magic", 3).stdout + self.sixfold("generate").stdout
        self.assertEqual([each["distinct"] for each in self.records("count", stdin=both)], ["1", "1"])

    def test_no_solution_shows_the_puzzle_as_it_was_read(self):
        mine = self.file("mine", NUTS.replace("143652", "256341"))
        for command in ("solve", "count", "hint"):
            self.assertIn("#   256341\n", self.sixfold(command, mine).stdout)
        self.sixfold("solve", mine, "-o", "answer")
        self.sixfold("check", mine, "answer")


class Limits(CommandTest):
    """Without the limit, each of these would wait for ever."""

    def test_a_silent_pipe(self):
        os.mkfifo(self.folder / "silent")
        self.sixfold("solve", "silent", "--time-limit", 0.05, status=3)
        for command in ("solve", "check", "merge"):
            name = "/dev/stdin" if command == "merge" else "-"
            process = self.start(command, name, "--time-limit", 0.05, stdin=subprocess.PIPE)
            self.assertEqual(process.wait(PATIENCE), 3)

    def test_work_that_is_cut_off_still_ends_in_a_result(self):
        unknown = {"type": "result", "status": "unknown", "reason": "time-limit"}
        for command in ("solve", "explain"):
            [only] = self.records(command, "--magic", 1500, "--sum", 0, "--time-limit", 0, status=3)
            self.assertEqual(only, only | unknown | {"puzzle": 1})
        process = self.start("count", "-", "--json", "--time-limit", 0.05,
                             stdin=subprocess.PIPE, stdout=subprocess.PIPE)  # fmt: skip
        only = json.loads(process.stdout.read())
        self.assertEqual(only, only | unknown)

    def test_a_reader_that_never_reads(self):
        words = ("export", "--magic", 100, "--sum", 0, "--to", "minizinc", "--time-limit", 0.5)
        self.assertEqual(self.start(*words, stdout=subprocess.PIPE).wait(PATIENCE), 3)

    def test_a_huge_drawing_is_cut_off_and_leaves_no_file(self):
        words = ("draw", "--magic", 1500, "--sum", 0, "--solved", "-o", "huge.svg")
        self.sixfold(*words, "--time-limit", 0, status=3)
        self.assertEqual(os.listdir(self.folder), [])


class Judges(CommandTest):
    def judge(self, output, *more, answer=REPORT, status):
        files = (SAMPLE, self.file("output", output), self.file("answer", answer))
        return self.sixfold("check", "--judge", "testlib", *files, *more, status=status)

    def test_only_white_space_may_differ(self):
        self.judge(REPORT.replace(" ", "\t").replace("\n", " \r\n\n"), status=0)
        lines = REPORT.splitlines(keepends=True)
        for index, line in enumerate(lines):
            if line.strip():
                self.judge("".join(lines[:index] + lines[index + 1 :]), status=2)
                self.judge("".join(lines[:index] + ["debug\n"] + lines[index:]), status=2)
        for sloppy in (
            "".join(lines[:2] + lines[8:1:-1] + lines[9:]),
            REPORT.replace(RULE, "*\n"),
            REPORT.replace("possible", "possible, just kidding"),
            REPORT + "done\n",
            self.sixfold("solve", SAMPLE, "--json").stdout,
        ):
            self.judge(sloppy, status=2)

    def test_testlibs_report_is_xml_with_appes(self):
        for output, answer, status, outcome in (
            (REPORT, REPORT, 0, "accepted"),
            (("No solution possible\n" + RULE) * 2, REPORT, 1, "wrong-answer"),
            ("<b>&\u00e9", REPORT, 2, "presentation-error"),
            (REPORT, "", 3, "fail"),
        ):
            self.judge(output, "report", "-appes", "--testset", "tests", answer=answer, status=status)
            self.assertEqual(xml.parse(self.folder / "report").getroot().get("outcome"), outcome)

    def test_a_solver_that_gave_up_has_not_answered(self):
        for line in ("=====UNKNOWN=====", "=====ERROR====="):
            self.assertIn("gave up", self.sixfold("check", "--magic", 3, stdin=line, status=1).stdout)

    def test_validators_use_their_systems_statuses(self):
        for judge, good, bad in (("kattis", 42, 43), ("testlib", 0, 3)):
            for text, status in ((SAMPLE.read_text(), good), ("12345\n*\n", bad), ("", bad)):
                self.sixfold("check", "--validate", "--judge", judge, stdin=text, status=status)
