import sys
from types import ModuleType

import pytest
import wuzi

LIB = "import os, sys; sys.path.append(os.path.join(os.path.dirname(__file__), 'lib'))"
# The file's head, the body of its `evaluate`, and its helpers. The last one holds the score.
WAYS = [
    ("import shapes", "return shapes.N", {"shapes.py": "N = {}"}),
    ("", "from shapes import N; return N", {"shapes.py": "N = {}"}),
    ("import a", "return a.f()", {"a.py": "def f():\n import b\n return b.N", "b.py": "N = {}"}),
    ("import pack", "return pack.N", {"pack/__init__.py": "from .b import N", "pack/b.py": "N = {}"}),
    ("from pack import (\n b,\n)", "return b.N", {"pack/b.py": "N = {}"}),
    ("import importlib; b = importlib.import_module('b')", "return b.N", {"b.py": "N = {}"}),
    (f"{LIB}\nimport b", "return b.N", {"lib/b.py": "N = {}"}),
]
DATA = (
    "import pathlib",
    "return int(pathlib.Path(__file__).with_name('n.json').read_text())",
    {"n.json": "{}"},
)


def submit(desk, folder, way, score):
    head, body, helpers = way
    path = desk.write(f"{folder}/{folder}.py", body, head)
    for name, text in helpers.items():
        (path.parent / name).parent.mkdir(exist_ok=True)
        (path.parent / name).write_text(text.format(score))
    return path


@pytest.mark.parametrize("way", WAYS)
def test_each_file_has_its_own_helpers_as_they_are_now(desk, way):
    files = submit(desk, "ann", way, 11), submit(desk, "ben", way, 22)
    assert [it.score for it in wuzi.compare("h8", *files).evaluators] == [11, 22]
    submit(desk, "ann", way, 33)
    assert [wuzi.evaluate("h8", it) for it in files] == [33, 22]


def test_a_helper_is_neither_the_callers_module_nor_another_files(desk, monkeypatch):
    monkeypatch.setitem(sys.modules, "shapes", callers := ModuleType("shapes"))
    assert wuzi.evaluate("h8", submit(desk, "ann", WAYS[0], 11)) == 11
    assert sys.modules.pop("shapes") is callers
    with pytest.raises(ModuleNotFoundError):
        wuzi.evaluate("h8", desk.write("ben/ben.py", "return 0", "import shapes"))


def test_a_helper_hides_no_installed_library(desk):
    way = ("import numpy", "return numpy.int64(4)", {"numpy.py": "raise SystemExit"})
    assert wuzi.evaluate("h8", submit(desk, "ann", way, 0)) == 4


@pytest.mark.parametrize("way", [*WAYS, DATA])
def test_a_match_resumes_only_while_the_helpers_are_the_same(desk, way):
    match = (
        "match",
        submit(desk, "ann", way, 11),
        "easy",
        "--size",
        7,
        "--depth",
        1,
        "--games",
        2,
        "--out",
        "m.sgf",
    )
    assert desk.run(*match).returncode == 0
    desk.write("ann/classmate.py", "return 0")
    assert desk.run(*match).returncode == 0
    submit(desk, "ann", way, 12)
    assert desk.run(*match).returncode == 2
