"""Runs the examples of each page, in order and in one folder.

In an `sh` block every line is a command. In a `console` block commands start with `$`, and what
follows is their output, with `...` for any lines. `# exit status N` marks a status other than 0.
A block after the words "`NAME`:" is a file of that name. A whole command in running text is run too.

Every other block is either run elsewhere, as RUN_ELSEWHERE says, or is no example: `json` shows a
record, and `text` a synopsis or a picture.
"""

import json
import os
import re
import subprocess

from command import PATIENCE, ROOT, SIXFOLD, CommandTest

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PATH = f"{os.path.dirname(SIXFOLD)}:{os.environ['PATH']}"
BLOCK = re.compile(r"(?:`([\w.-]+\.\w+)`:\n\n)?^```(\w*)\n(.*?)^```$", re.M | re.S)
# With a flag, and with no placeholder in capitals or brackets.
INLINE_COMMAND = re.compile(r"`(sixfold [a-z]+ (?=[^`]*--(?!help))(?![^`]*(?:\b[A-Z]+\b|\[))[^`]+)`")
ANY_COMMAND = r"(?m)^\s*(\$ |sixfold [a-z]+ [^[]|(cmake|pip|sudo) |(scripts|cluster|bench)/\S+( \S|$))"
RUN_ELSEWHERE = {
    "build": "docs_builds.FromSource, in scripts/test-full",
    "cmake": "docs_builds.Programs, in scripts/test-install",
    "cpp": "docs_builds.Programs, in scripts/test-install",
    "cluster": "scripts/test-cluster",
    "pip": "scripts/test-python --full",
    "pkg-config": "scripts/test-install",
    "pycon": "scripts/test-python",
    "puzzle": "tests/read",
    "answer": "tests/read",
    "refused": "tests/read",
}


def blocks(page):
    """The name, the kind and the text of each. The kind is the language, but for some commands."""
    for name, language, body in BLOCK.findall(page.read_text()):
        if language in ("sh", "text") and body.startswith("cmake "):
            language = "build"
        elif language == "sh" and re.fullmatch(r"cluster/submit .*\n", body):
            language = "cluster"
        elif language == "sh" and body == "pip install .\n":
            language = "pip"
        elif language == "sh" and re.fullmatch(r"c\+\+ .*pkg-config.*\n", body):
            language = "pkg-config"
        yield name, language, body


def examples(language, body):
    body = body.replace("\\\n", "")
    if language == "sh":
        return [(line, None) for line in body.splitlines() if line]
    return [part.split("\n", 1) for part in re.split(r"^\$ ", body, flags=re.M)[1:]]


def scripts_of_ci():
    steps = " ".join(re.findall(r"^lane ([\w -]+)", (ROOT / ".ci/run").read_text(), re.M)).split()
    text = "".join((ROOT / "scripts" / step).read_text() for step in steps)
    return {*steps, *re.findall(r"^ *scripts/([\w-]+)", text, re.M)}


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Docs(CommandTest):
    def run_example(self, folder, command, expected):
        script = re.match(r"scripts/(?!run )(.*?) *(#.*)?$", command)
        if script:
            return self.assertIn(script[1], scripts_of_ci(), "it is never run")
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command.replace("scripts/run", "sixfold")],
            stdin=subprocess.DEVNULL, capture_output=True, text=True, cwd=folder, timeout=PATIENCE,
            env={**os.environ, "HOME": str(folder), "PATH": PATH},
        )
        status = re.search(r"# exit status (\d+)", command)
        self.assertEqual(done.returncode, int(status[1]) if status else 0, f"{command}\n{done.stderr}")
        if expected is not None:
            pattern = re.escape(expected).replace(re.escape("...\n"), r"(.*\n)*")
            self.assertRegex(done.stderr + done.stdout, rf"\A{pattern}\Z", command)

    def run_block(self, page, folder, name, language, body):
        if language in ("sh", "console"):
            for command, expected in examples(language, body):
                self.run_example(folder, command, expected)
        elif name:
            (folder / name).write_text(body)
        elif language == "json":
            for line in body.splitlines():
                self.assertIn("type", json.loads(line.replace("[…]", "[]")))
        elif language == "text":
            self.assertNotRegex(body, ANY_COMMAND, "it is never run")
        else:
            self.assertIn(language, RUN_ELSEWHERE, f"nothing runs this block:\n{body}")
            if RUN_ELSEWHERE[language] == "tests/read":
                self.assertIn(page.name, ("formats.md", "magic.md"), "tests/read runs only these pages")

    def test_examples_do_what_the_pages_say(self):
        for page in PAGES:
            folder = self.folder / page.stem
            folder.mkdir()
            (folder / "examples").symlink_to(ROOT / "examples")
            with self.subTest(page.name):
                for block in blocks(page):
                    self.run_block(page, folder, *block)
                prose = BLOCK.sub("", page.read_text())
                self.assertNotRegex(prose, r"(?m)^ *```|^ {4,}(\$ |sixfold [a-z]+ )", "it is never run")
                for command in INLINE_COMMAND.findall(prose):
                    self.run_example(folder, command.replace("\n", " "), None)

    def test_the_packages_of_a_build_are_named(self):
        script = (ROOT / "scripts/packages.sh").read_text()
        packages = re.findall(r"^build_packages=\((.*?)\)", script, re.M | re.S)
        words = set(re.split(r"[\s`]", (ROOT / "README.md").read_text()))
        self.assertEqual(set(packages[0].split()) - words, set())

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name}: {path}")
                self.assertTrue(not anchor or anchor in anchors(target), f"{page.name}: {path}#{anchor}")
