"""Runs the examples that need a compiler. docs_test.py says which script runs each class."""

import os
import re
import subprocess

import docs_test
from command import ROOT, CommandTest

PROJECT = "cmake_minimum_required(VERSION 3.25)\nproject(page CXX)\nadd_executable(example example.cpp)\n"
LINKING = "find_package(sixfold REQUIRED)\ntarget_link_libraries(example PRIVATE sixfold::sixfold)\n"


def all_blocks(*languages):
    return [(page, language, body) for page in docs_test.PAGES
            for _, language, body in docs_test.blocks(page) if language in languages]


def as_program(code):
    """A block without `main` holds its statements."""
    if "int main(" in code:
        return code
    includes = "".join(re.findall(r"^#include.*\n", code, re.M))
    return f"#include <iostream>\n#include <sixfold/sixfold.hpp>\n{includes}int main() {{\n{code}}}\n"


class Building(CommandTest):
    def shell(self, script, folder):
        done = subprocess.run(
            ["bash", "-e", "-o", "pipefail", "-c", script], cwd=folder, text=True,
            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
            env={**os.environ, "HOME": str(folder), "DESTDIR": str(folder / "installed")},
        )
        self.assertEqual(done.returncode, 0, f"{script}\n{done.stdout}")


class Programs(Building):
    """Against the installation that CMAKE_PREFIX_PATH names."""

    def test_each_builds_and_runs(self):
        example = (ROOT / "examples/library/example.cpp").read_text()
        for page, language, body in all_blocks("cpp", "cmake"):
            for name, _, text in docs_test.blocks(page):
                if name:
                    self.file(name, text)
            lists, code = (body, example) if language == "cmake" else (LINKING, as_program(body))
            self.file("CMakeLists.txt", lists if "project(" in lists else PROJECT + lists)
            self.file("example.cpp", code)
            with self.subTest(body):
                self.shell("cmake -B build -G Ninja; cmake --build build --clean-first; build/example",
                           self.folder)


class FromSource(Building):
    """Each in a fresh clone, which is also where it installs to."""

    def test_each_builds(self):
        for number, (_, _, body) in enumerate(all_blocks("build")):
            self.shell(f"git clone --quiet '{ROOT}' {number}", self.folder)
            with self.subTest(body):
                self.shell(body.replace("sudo ", ""), self.folder / str(number))
