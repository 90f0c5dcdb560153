"""The cost of the Python package, which must be installed for the Python that runs this."""

import subprocess
import sys
from pathlib import Path

from measure import ROOT, SIXFOLD, print_table, require, run
from speed import Rows, write_sets


def python(scratch: Path) -> None:
    libraries = subprocess.check_output(["pkg-config", "--libs", "fmt", "libutf8proc", "uchardet", "nauty"])
    archive, program = Path(SIXFOLD).parent.parent / "libsixfold.a", scratch / "count_sets"
    compiler = ["g++", "-std=c++20", "-O2", f"-I{ROOT}/include", f"{ROOT}/bench/count_sets.cpp"]
    subprocess.run([*compiler, archive, *libraries.decode().split(), "-o", program], check=True)
    sets = write_sets(scratch / "sets", 100_000, 0)
    script = [sys.executable, f"{ROOT}/bench/count_sets.py"]
    loops = {
        "C++": [str(program)],
        "Python, from strings": [*script, "strings"],
        "Python, from lists of numbers": [*script, "lists"],
    }

    def rows() -> Rows:
        results = {name: run(*command, stdin=sets).output.split() for name, command in loops.items()}
        require(len({total for total, _ in results.values()}) == 1, f"the totals differ: {results}")
        for name, (_, seconds) in results.items():
            yield [name, float(seconds), float(seconds) / float(results["C++"][1])]

    print_table(["loop", "time (s)", "ratio"], rows())
