"""The `wuzi` command, with `.py` evaluators and searchers added."""

from __future__ import annotations

import atexit
import io
import os
import signal
import sys
import traceback
from typing import NoReturn

from . import _native
from ._native import Board
from ._scripts import Scripts

_ROOM_FOR_LIBRARIES_MB = 1024


def _own_traceback(error: BaseException) -> str:
    """From the user's first frame on."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals.get("__package__") == __package__:
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames))


class _Reporting(Scripts):
    """Prints each place's traceback once, since `check` and `serve` go on after an exception."""

    def __init__(self, at_exit: bool) -> None:
        super().__init__()
        self.at_exit = at_exit
        self.reported: set[tuple[type[BaseException], str]] = set()

    def failed(self, error: BaseException, board: Board | None) -> str:
        summary = super().failed(error, board)
        place = type(error), "".join(traceback.format_tb(error.__traceback__))
        if place not in self.reported:
            self.reported.add(place)
            if self.at_exit:
                atexit.register(sys.stderr.write, _own_traceback(error))
            else:
                sys.stderr.write(_own_traceback(error))
        return summary


class _Hosted(Scripts):
    """An exception ends the process, and the match quotes its last lines as the reason for the forfeit."""

    def failed(self, error: BaseException, board: Board | None) -> NoReturn:
        try:
            position = "" if board is None else f"The position was wuzi.{board!r}\n"
            sys.stderr.write(_own_traceback(error) + position)
            sys.stderr.flush()
        finally:
            os._exit(1)


def _run(arguments: list[str], scripts: Scripts) -> NoReturn:
    # Standard input and output belong to the command, and Ctrl-C does what it does to the Rust binary.
    vars(sys).update(stdout=sys.stderr, __stdout__=sys.stderr, stdin=io.StringIO())
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.command(["wuzi", *arguments], scripts))


def main() -> NoReturn:
    # The terminal board would draw over a traceback.
    _run(sys.argv[1:], _Reporting(at_exit=sys.argv[1:2] == ["play"]))


def host() -> NoReturn:
    """Plays one file for a match, on one core and within the megabytes that the first argument gives."""
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    memory_mb = int(sys.argv[1])
    if memory_mb and sys.platform == "linux":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_DATA)
        wanted = (memory_mb + _ROOM_FOR_LIBRARIES_MB) << 20
        resource.setrlimit(resource.RLIMIT_DATA, (wanted if hard < 0 else min(wanted, hard), hard))
    _run(sys.argv[2:], _Hosted())
