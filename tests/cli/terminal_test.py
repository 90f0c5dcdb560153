"""What happens only on a terminal: --watch and the progress line."""

import fcntl
import os
import pty
import re
import select
import termios

from command import PATIENCE, CommandTest

ALTERNATE_SCREEN, MAIN_SCREEN = "\x1b[?1049h", "\x1b[?1049l"


class Terminal(CommandTest):
    def open(self, *words, **environment):
        self.keyboard, self.terminal = pty.openpty()
        self.addCleanup(os.close, self.keyboard)
        self.addCleanup(os.close, self.terminal)
        self.modes, self.screen = termios.tcgetattr(self.terminal), ""
        return self.start(
            *words, stdin=self.terminal, stdout=self.terminal, stderr=self.terminal,
            start_new_session=True, preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
            env={**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment},
        )

    def read_until(self, pattern):
        while not re.search(pattern, self.screen[-20_000:]):
            self.assertTrue(select.select([self.keyboard], [], [], PATIENCE)[0], self.screen[-2000:])
            self.screen += os.read(self.keyboard, 4096).decode(errors="replace")

    def test_watch_marks_the_line_and_restores_the_terminal_on_control_c(self):
        job = self.open("solve", "--magic", 3, "--watch", NO_COLOR="1")
        self.read_until("Unused")
        os.write(self.keyboard, b"++++")
        self.read_until(r"\[ ?\d+\]")
        self.read_until(r"[A-S](\+[A-S])+ = \d+")
        self.read_until("Take back")
        os.write(self.keyboard, b"\x03")
        self.read_until(re.escape(MAIN_SCREEN))
        self.assertEqual(job.wait(PATIENCE), 130)
        self.assertIn(ALTERNATE_SCREEN, self.screen)
        self.assertNotRegex(self.screen, r"\x1b\[\d*m")
        self.assertEqual(termios.tcgetattr(self.terminal), self.modes)

    def test_watch_ends_with_the_solution_it_showed(self):
        job = self.open("solve", "--preset", "circus-puzzler", "--watch", "-o", "out")
        self.read_until("Unused")
        os.write(self.keyboard, b"+" * 10)
        self.read_until("Every edge matches")
        self.read_until(re.escape(MAIN_SCREEN))
        self.assertEqual(job.wait(PATIENCE), 0)
        self.sixfold("check", "--preset", "circus-puzzler", "out")

    def test_enter_skips_to_the_answer(self):
        job = self.open("solve", "--magic", 3, "--watch", "-o", "out")
        self.read_until("Unused")
        os.write(self.keyboard, b"\n")
        self.assertEqual(job.wait(PATIENCE), 0)
        self.sixfold("check", "out")

    def test_watch_without_a_terminal_just_solves(self):
        done = self.sixfold("solve", "--magic", 3, "--watch")
        self.assertIn("terminal", done.stderr)
        self.assertEqual(done.stdout, self.sixfold("solve", "--magic", 3).stdout)

    def test_a_long_count_shows_progress(self):
        job = self.open("count", "--magic", 4, "--sum", 111)
        self.read_until(r"\d% done, [\d,]+ distinct so far, \S+ nodes/s, about .* left")
        os.write(self.keyboard, b"\x03")
        self.assertEqual(job.wait(PATIENCE), 130)
