"""Times whole processes, and prints Markdown tables."""

import json
import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
CASES = ROOT / "bench/cases"
SIXFOLD = os.environ.get("SIXFOLD", str(ROOT / "build/bin/sixfold"))
EXIT_TIMEOUT = 124

Word = str | int | float | Path


@dataclass(frozen=True)
class Run:
    """The cost and the output of one process."""

    processor_seconds: float
    wall_seconds: float
    megabytes: float
    output: str
    finished: bool

    def record(self, kind: str = "result") -> dict[str, Any]:
        lines = reversed(self.output.splitlines())
        return next(record for record in map(json.loads, lines) if record["type"] == kind)


def run_once(
    command: Sequence[Word], stdin: Path | None, limit: float | None, statuses: Sequence[int]
) -> Run:
    with (
        open(stdin or os.devnull, "rb") as source,
        tempfile.TemporaryFile("w+") as sink,
        tempfile.NamedTemporaryFile("w+") as memory,
    ):
        # GNU time, because a child of this process would report this process's peak memory.
        words = ["time", "--quiet", "--format=%M", f"--output={memory.name}"]
        words += ["timeout", str(limit)] if limit else []
        start = time.monotonic()
        process = subprocess.Popen([*words, *map(str, command)], stdin=source, stdout=sink)
        _, status, usage = os.wait4(process.pid, 0)
        wall_seconds = time.monotonic() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        require(process.returncode in statuses, f"{command} exited with {process.returncode}")
        sink.seek(0)
        return Run(
            usage.ru_utime + usage.ru_stime,
            wall_seconds,
            int(memory.read()) / 1024,
            sink.read(),
            process.returncode == 0,
        )


def run(
    *command: Word,
    stdin: Path | None = None,
    times: int = 1,
    limit: float | None = None,
    statuses: Sequence[int] = (0, EXIT_TIMEOUT),
) -> Run:
    """The quickest of several runs."""
    runs = (run_once(command, stdin, limit, statuses) for _ in range(times))
    return min(runs, key=lambda each: each.wall_seconds)


def sixfold(*words: Word, threads: int = 1, times: int = 1) -> Run:
    return run(SIXFOLD, *words, "--threads", threads, "--quiet", times=times)


def known_counts(folder: str) -> list[tuple[Path, str]]:
    """Each case of the folder, with its raw count."""
    rows = (line.split("\t") for line in (CASES / "expected.tsv").read_text().splitlines())
    return [(CASES / row[0], row[1]) for row in rows if row[0].startswith(folder + "/")]


def require(holds: bool, complaint: str) -> None:
    if not holds:
        sys.exit(f"WRONG: {complaint}")


def figure(value: float) -> str:
    """Three digits at most, with no exponent."""
    return f"{value:.{max(0, 2 - math.floor(math.log10(value)))}f}" if value >= 0.1 else f"{value:.3f}"


def print_table(headings: Sequence[str], rows: Iterable[Sequence[Word]]) -> None:
    print("| " + " | ".join(headings) + " |\n|" + "---|" * len(headings))
    for row in rows:
        cells = (figure(cell) if isinstance(cell, float) else str(cell) for cell in row)
        print("| " + " | ".join(cells) + " |", flush=True)
    print()
