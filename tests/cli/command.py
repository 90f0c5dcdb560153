"""Runs the built command in a folder of its own."""

import json
import os
import random
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CASES = ROOT / "tests/cases"
SIXFOLD = str(Path(os.environ.get("SIXFOLD", ROOT / "build/bin/sixfold")).resolve())
SAMPLE = CASES / "contest/sample.in"
RULE = "*" * 36 + "\n"
PATIENCE = 200  # seconds; only a hang comes near it


def contest_sets(count, seed=1):
    rng = random.Random(seed)
    return "".join(
        "".join("".join(rng.choices("01234", k=6)) + "\n" for _ in range(7)) + "*\n"
        for _ in range(count)
    )


class CommandTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def file(self, name, text):
        (self.folder / name).write_text(text)
        return self.folder / name

    def sixfold(self, *words, stdin=None, status=0, **options):
        options.setdefault("stdout", subprocess.PIPE)
        options.update({"stdin": subprocess.DEVNULL} if stdin is None else {"input": stdin})
        done = subprocess.run(
            [SIXFOLD, *map(str, words)],
            stderr=subprocess.PIPE, text=True, cwd=self.folder, timeout=PATIENCE, **options,
        )
        if status is not None:
            self.assertEqual(done.returncode, status, f"{words}: {done.stderr}")
        return done

    def start(self, *words, **options):
        for stream in ("stdin", "stdout", "stderr"):
            options.setdefault(stream, subprocess.DEVNULL)
        process = subprocess.Popen([SIXFOLD, *map(str, words)], cwd=self.folder, **options)
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def records(self, *words, **options):
        lines = self.sixfold(*words, "--json", **options).stdout.splitlines()
        return [json.loads(line) for line in lines]

    def counts(self, *words):
        result = self.records(*words)[-1]
        return "/".join(result[name] for name in ("raw", "named", "distinct"))

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.002)
