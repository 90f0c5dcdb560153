"""Runs the examples of each page, in order and in one folder.

In an `sh` block every line is a command. In a `console` block commands start with `$`, and what
follows is their output, with `...` for any lines. `# exit status N` marks a status other than 0.
A block after the words "`NAME`:" is a file of that name.
"""

import os
import re
import subprocess

from command import PATIENCE, ROOT, SIXFOLD, CommandTest

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PATH = f"{os.path.dirname(SIXFOLD)}:{os.environ['PATH']}"
BLOCK = re.compile(r"(?:`([\w.-]+\.\w+)`:\n\n)?^```(\w*)\n(.*?)^```$", re.M | re.S)


def examples(language, body):
    body = body.replace("\\\n", "")
    if language == "sh":
        return [(line, None) for line in body.splitlines() if line]
    return [part.split("\n", 1) for part in re.split(r"^\$ ", body, flags=re.M)[1:]]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Docs(CommandTest):
    def run_example(self, folder, command, expected):
        script = re.match(r"(scripts|bench)/(?!run )\S+", command)
        if script:  # CI runs these itself
            return self.assertTrue(os.access(ROOT / script[0], os.X_OK), command)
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

    def test_examples_do_what_the_pages_say(self):
        for page in PAGES:
            folder = self.folder / page.stem
            folder.mkdir()
            (folder / "examples").symlink_to(ROOT / "examples")
            with self.subTest(page.name):
                for name, language, body in BLOCK.findall(page.read_text()):
                    if language in ("sh", "console"):
                        for command, expected in examples(language, body):
                            self.run_example(folder, command, expected)
                    elif name:
                        (folder / name).write_text(body)
                    else:
                        self.assertNotRegex(body, r"(?m)^(\$ )?sixfold \w+ [^[]", "it is never run")

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name}: {path}")
                self.assertTrue(not anchor or anchor in anchors(target), f"{page.name}: {path}#{anchor}")
