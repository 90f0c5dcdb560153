"""Runs the manual's examples and the notebook's cells."""

import doctest
import json
import re
import sys
from pathlib import Path
from unittest import mock

import sixfold

ROOT = Path(__file__).parent.parent.parent


def test_the_manual(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    blocks = [re.findall(r"^```pycon\n(.*?)^```$", page.read_text(), re.M | re.S) for page in pages]
    for name, text in [(sixfold.__name__, [sixfold.__doc__]), *zip(pages, blocks)]:
        test = doctest.DocTestParser().get_doctest("\n".join(text), {}, str(name), None, 0)
        assert not doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test).failed
    manual = (ROOT / "docs/python.md").read_text()
    assert [
        name for name in sixfold.__all__ if name.islower() and not re.search(rf"[`.]{name}\b", manual)
    ] == []


def test_the_stub_has_each_function_of_the_binding():
    stub = (ROOT / "python/sixfold/_core.pyi").read_text()
    stubbed = re.findall(r"^(?:def |class )?([a-zA-Z]\w*)[(:]", stub, re.M)
    assert sorted(stubbed) == [name for name in dir(sixfold._core) if not name.startswith("_")]


def test_the_notebook_plots_the_published_counts(monkeypatch):
    """`scripts/test-python --full` runs it in Jupyter, with the real matplotlib."""
    matplotlib = mock.Mock()
    monkeypatch.setitem(sys.modules, "matplotlib", matplotlib)
    names = {}
    for cell in json.loads((ROOT / "examples/magic-stars.ipynb").read_text())["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    assert matplotlib.pyplot.bar.call_args.args == ([5, 6, 7, 8, 9, 10], [0, 80, 72, 112, 3014, 10882])
