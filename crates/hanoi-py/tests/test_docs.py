"""Runs the examples in the docstrings, the READMEs and the manual."""

import doctest
import importlib
import pkgutil
import re
from pathlib import Path

import pytest

import hanoi_toolkit

CRATE = Path(__file__).resolve().parents[1]
ROOT = CRATE.parents[1]
MODULES = ["", *(f".{module.name}" for module in pkgutil.iter_modules(hanoi_toolkit.__path__))]
PAGES = [CRATE / "README.md", *ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^```(python|pycon)\n(.*?)^```$", re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("name", MODULES)
def test_a_docstring_shows_what_is_printed(name):
    module = importlib.import_module(f"hanoi_toolkit{name}")
    names = {"Puzzle": hanoi_toolkit.Puzzle}
    assert doctest.testmod(module, extraglobs=names, optionflags=doctest.ELLIPSIS).failed == 0


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))],
    ids=lambda page: str(page.relative_to(ROOT)),
)
def test_a_page_shows_what_is_printed(page, tmp_path, monkeypatch):
    """A `python` block must run, and a `pycon` block print what it shows. They share names."""
    monkeypatch.chdir(tmp_path)
    names = {}
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    for language, code in BLOCK.findall(page.read_text("utf-8")):
        if language == "python":
            exec(code, names)
        else:
            session = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), 0)
            assert runner.run(session, clear_globs=False).failed == 0
            names = session.globs
    for picture in tmp_path.glob("*.svg"):
        assert picture.read_text("utf-8") == page.with_name(picture.name).read_text("utf-8")
