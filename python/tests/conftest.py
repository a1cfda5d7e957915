import json
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

# A shell's background job ignores Ctrl-C, and the tests of it would then wait for ever.
signal.signal(signal.SIGINT, signal.default_int_handler)

EXAMPLES = Path(__file__).parent.parent / "examples"


class Desk:
    """A folder to write evaluators in, and the command to run there."""

    def __init__(self, folder):
        self.folder = folder

    def write(self, name, body, head=""):
        """An evaluator whose `evaluate` has this body."""
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        lines = textwrap.indent(textwrap.dedent(body), " " * 8)
        path.write_text(
            f"import wuzi\n{head}\nclass It(wuzi.Evaluator):\n    def evaluate(self, board):\n{lines}\n"
        )
        return path

    def command(self, *arguments):
        return [str(Path(sys.executable).with_name("wuzi")), *map(str, arguments)]

    def run(self, *arguments, input=""):
        command = self.command(*arguments)
        return subprocess.run(
            command, cwd=self.folder, input=input, capture_output=True, text=True, timeout=300
        )

    def json(self, *arguments):
        done = self.run(*arguments, "--json")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)


@pytest.fixture
def desk(tmp_path):
    (tmp_path / "mine.py").write_bytes((EXAMPLES / "mine.py").read_bytes())
    return Desk(tmp_path)
