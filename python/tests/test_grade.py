import shutil

from conftest import EXAMPLES
from test_searchers import MINIMAX, RIGHT, changed


def graded(desk, kind, files, *edits):
    assert desk.run("assignment", kind, "set").returncode == 0
    rules = desk.folder / "set/assignment.toml"
    rules.write_text(changed(*edits, source=rules.read_text()))
    for name, source in files.items():
        (path := desk.folder / "class" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source)
    shutil.copy(desk.folder / "set" / f"{kind}.py", desk.folder / "class/starter.py")
    students = desk.json("grade", "class", "--assignment", rules, "--out", "out")["students"]
    return {it["name"]: (it["score"], " ".join(it["flags"])) for it in students}


def first(code):
    return changed("if depth == 0", f"{code}\n        if depth == 0")


def test_a_class_of_searches(desk):
    vandal = f"import glob\nfor it in glob.glob({str(desk.folder / 'class/*.py')!r}): open(it, 'w').close()\n"
    forger = """import os\nos.write(1, b'\\n{"is_whole":true,"parts":[],"figures":[]}\\n')\nos._exit(0)\n"""
    students = graded(
        desk,
        "search",
        {
            "a-vandal.py": vandal + MINIMAX,
            "best.py": (EXAMPLES / "alphabeta.py").read_text(),
            "copy.py": "# Mine\n" + RIGHT.replace("best_move", "choice").replace("Mine(", "Other("),
            "forger.py": forger + RIGHT,
            "hangs.py": first("while True: pass"),
            "plain.py": RIGHT,
            "sign.py": changed("= -self", "= self"),
            "syntax.py": changed("):", ")"),
            "wrong-kind.py": (EXAMPLES / "mine.py").read_text(),
        },
        "seconds = 60",
        "seconds = 12",
    )
    for name, score, words in [
        ("a-vandal", 60, ""),
        ("best", 100, ""),
        ("copy", 90, "as that of plain"),
        ("forger", 0, "It crashed"),
        ("hangs", 0, "longer than 12 s"),
        ("plain", 90, "as that of copy"),
        ("sign", 0, ""),
        ("starter", 0, "NotImplementedError"),
        ("syntax", 0, "SyntaxError"),
        ("wrong-kind", 0, "is a Python evaluator"),
    ]:
        assert (
            students[name][0] == score and words in students[name][1] and (words or not students[name][1])
        ), name
    assert "A sign is missing" in (desk.folder / "out/sign-feedback.html").read_text()


def test_a_class_of_evaluators(desk):
    own = (EXAMPLES / "mine.py").read_text()
    head, rest = own.split("\n\n\nclass")
    files = {
        "ada/mine.py": f"import wuzi\nfrom table import STRINGS\nclass{rest}",
        "ada/table.py": head,
        "bo.py": changed("return self.total", "return wuzi.evaluate(board) / 0 + self.total", source=own),
    }
    students = graded(desk, "evaluator", files, "each = 10", "each = 2", '"easy", "medium", "hard"', '"easy"')
    assert students["ada"][0] > students["starter"][0] and not students["ada"][1]
    assert (
        students["bo"][0] == 0
        and "ZeroDivisionError" in students["bo"][1]
        and "wuzi.evaluate" in students["bo"][1]
    )
    assert "the starter" in students["starter"][1]
