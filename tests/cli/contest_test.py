"""The Programmer's Hex: the report, bad sets, files, streams and judges."""

import re
import resource
import signal
import subprocess

from command import CASES, PATIENCE, RULE, SAMPLE, CommandTest, contest_sets

SAMPLE_OUT = (CASES / "contest/sample.out").read_text()


def layout(report):
    return re.sub(r"[A-G]( {5})\d{6}", r"X\g<1>000000", report)


class Report(CommandTest):
    def test_has_the_samples_layout_from_every_source(self):
        self.file("HEXAGONS.IN", SAMPLE.read_text())
        for words, stdin in ([], None), ([], ""), ([SAMPLE], None), (["-"], SAMPLE.read_text()):
            report = self.sixfold("solve", *words, stdin=stdin).stdout
            self.assertEqual(layout(report), layout(SAMPLE_OUT))
            self.sixfold("check", SAMPLE, "-", stdin=report)

    def test_a_pipe_wins_over_the_contest_file(self):
        self.file("HEXAGONS.IN", SAMPLE.read_text())
        self.assertEqual(self.sixfold("solve", stdin=contest_sets(5)).stdout.count(RULE), 5)

    def test_a_bad_set_leaves_the_others_answered(self):
        self.file("in", SAMPLE.read_text() + "123456\n12345\n" + "111111\n" * 5 + "*\n" + contest_sets(1))
        done = self.sixfold("solve", "in", status=2)
        blocks = done.stdout.split(RULE)
        self.assertEqual((len(blocks), blocks[2]), (5, "Invalid input\n"))
        self.assertRegex(done.stderr, r"^in:18: ")
        kinds = [(r["type"], r["puzzle"], r.get("status")) for r in self.records("solve", "in", status=2)]
        self.assertIn(("error", 3, None), kinds)
        self.assertIn(("result", 3, "invalid"), kinds)

    def test_each_set_is_answered_before_the_next_arrives(self):
        job = self.start("solve", stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        for _ in range(2):
            job.stdin.write(contest_sets(1))
            job.stdin.flush()
            block = list(iter(job.stdout.readline, RULE))
            self.assertIn(block[0], ("PEG   HEX   POSITION\n", "No solution possible\n"))

    def test_the_format_can_be_chosen(self):
        self.assertIn("\\_______/", self.sixfold("solve", SAMPLE, "--format", "text").stdout)
        report = self.sixfold("solve", "--preset", "drive-ya-nuts", "--format", "contest").stdout
        self.assertEqual(layout(report), layout(SAMPLE_OUT.split(RULE)[0] + RULE))


class OutputFile(CommandTest):
    def test_replaces_the_old_file_and_keeps_its_mode(self):
        out = self.file("out", "old")
        out.chmod(0o640)
        self.assertEqual(self.sixfold("solve", SAMPLE, "-o", out).stdout, "")
        self.assertEqual(layout(out.read_text()), layout(SAMPLE_OUT))
        self.assertEqual(out.stat().st_mode & 0o777, 0o640)
        self.assertEqual(list(self.folder.iterdir()), [out])

    def test_a_full_disk_is_an_error(self):
        self.assertIn("cannot write", self.sixfold("solve", SAMPLE, "-o", "/dev/full", status=2).stderr)
        with open("/dev/full", "w") as full:
            self.sixfold("solve", SAMPLE, stdout=full, status=2)

    def test_a_failed_write_leaves_the_good_file(self):
        out, batch = self.file("out", "old"), self.file("in", contest_sets(20_000))

        def limit_files():
            resource.setrlimit(resource.RLIMIT_FSIZE, (1_000_000, 1_000_000))

        self.sixfold("solve", batch, "-o", out, status=2, preexec_fn=limit_files)
        self.assertEqual(out.read_text(), "old")

    def test_a_refused_puzzle_leaves_the_good_file(self):
        out = self.file("out", "old")
        self.sixfold("solve", CASES / "refused/long-row.txt", "-o", out, status=2)
        self.assertEqual(out.read_text(), "old")

    def test_an_interrupted_run_is_kept_as_partial(self):
        out, partial = self.file("out", "old"), self.folder / "out.partial"
        job = self.start("solve", "-o", out, stdin=subprocess.PIPE)
        job.stdin.write(SAMPLE.read_bytes())
        job.stdin.flush()
        self.wait_until(lambda: partial.exists() and partial.read_text().count(RULE) == 2)
        job.send_signal(signal.SIGINT)
        self.assertEqual(job.wait(PATIENCE), 130)
        self.assertEqual((out.read_text(), layout(partial.read_text())), ("old", layout(SAMPLE_OUT)))


class Checking(CommandTest):
    WRONG = {
        "Pegs 0 and 1 do not match": SAMPLE_OUT.replace("976628", "766289"),
        "Tile E is reused": SAMPLE_OUT.replace(" D ", " E "),
        "tile G is altered": SAMPLE_OUT.replace("976628", "976629"),
        "but there is one": ("No solution possible\n" + RULE) * 2,
    }

    def judge(self, output, jury=SAMPLE_OUT):
        out, answer = self.file("out", output), self.file("answer", jury)
        testlib = self.sixfold("check", "--judge", "testlib", SAMPLE, out, answer, status=None)
        kattis = self.sixfold("check", "--judge", "kattis", SAMPLE, answer, ".", stdin=output, status=None)
        return testlib.returncode, kattis.returncode

    def test_names_the_set_and_the_fault(self):
        for fault, report in self.WRONG.items():
            said = self.sixfold("check", SAMPLE, self.file("out", report), status=1).stdout
            self.assertRegex(said, f"Set 1: .*{fault}")
            self.assertEqual(self.judge(report), (1, 43))
            self.assertIn(fault, (self.folder / "judgemessage.txt").read_text())

    def test_judges_tell_whose_fault_it_is(self):
        self.assertEqual(self.judge(SAMPLE_OUT), (0, 42))
        for unreadable in "", "hello\n", SAMPLE_OUT.split(RULE)[0] + RULE, SAMPLE_OUT * 2:
            self.assertEqual(self.judge(unreadable), (2, 43), unreadable)
        self.assertEqual(self.judge(SAMPLE_OUT, jury=self.WRONG["but there is one"]), (3, 3))
        self.sixfold("check", "--judge", "testlib", SAMPLE, status=3)

    def test_validate_is_strict(self):
        self.sixfold("check", "--validate", SAMPLE)
        for name in "contest-no-last-star.in", "contest-windows.in", "contest-with-remark.in":
            done = self.sixfold("check", "--validate", CASES / "typed" / name, status=2)
            self.assertRegex(done.stderr, name + r":\d+: ")
