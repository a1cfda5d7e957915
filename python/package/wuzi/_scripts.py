"""Python evaluators and searchers, found in files or passed as objects, and made ready for Rust."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping
from contextlib import nullcontext
from functools import partial
from types import ModuleType
from typing import Any, NamedTuple, TypeAlias, TypeVar
from weakref import WeakValueDictionary

from . import _weights
from ._evaluator import BatchEvaluator, Evaluator
from ._native import Board
from ._neighbours import Neighbours
from ._network import Network, scores
from ._searcher import Searcher
from ._units import Units, units_of

Player: TypeAlias = "str | os.PathLike[str] | Evaluator | type[Evaluator] | Searcher | type[Searcher]"
"""A word such as "rays:greedy" or "hard", the path of a .py or weights file, or your own object or class.

A searcher by itself plays with `points`.
"""

T = TypeVar("T")

_LARGEST_BATCH = 1024
_OPTIONAL_METHODS = ("score_moves", "explain", "explain_move", "reset", "make", "unmake")


class Spec(NamedTuple):
    """A player for the native half. With `is_object`, the word is its name among the `Scripts`."""

    word: str
    is_object: bool
    search: str | None
    search_is_object: bool
    options: list[tuple[str, str]]
    moves: list[Spec]
    """The evaluator of `moves=`, if there is one."""


class Hooks:
    """An evaluator's bound methods, with None for those that it does not write."""

    in_use: WeakValueDictionary[int, Hooks] = WeakValueDictionary()

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator, self.evaluate = evaluator, evaluator.evaluate
        self.evaluate_batch = evaluator.evaluate_batch if isinstance(evaluator, BatchEvaluator) else None
        self.predict = partial(scores, evaluator) if isinstance(evaluator, Network) else None
        self.batch_size = evaluator.batch_size if isinstance(evaluator, Network) else 1
        if not isinstance(self.batch_size, int) or not 1 <= self.batch_size <= _LARGEST_BATCH:
            raise ValueError(f"batch_size is 1 to {_LARGEST_BATCH}, not {self.batch_size!r}")
        for name in _OPTIONAL_METHODS:
            method = getattr(evaluator, name)
            is_inherited = getattr(method, "__func__", None) is getattr(Evaluator, name)
            setattr(self, name, None if is_inherited else method)
        if any(getattr(self, name) for name in ("reset", "make", "unmake")):
            Hooks.in_use[id(evaluator)] = self

    def units(self, rule: str, size: int) -> Units:
        return units_of(self.evaluator, vars(self)["score_moves"] is not None, rule, size)


class Recipe:
    """An evaluator, with the weights that it declares."""

    def __init__(self, given: Evaluator | type[Evaluator], neighbours: Neighbours | None = None) -> None:
        self.given = given
        self.at_home = neighbours.entered if neighbours else nullcontext
        with self.at_home():
            self.evaluator = given() if isinstance(given, type) else given
        self.weights = _weights.declared(self.evaluator)

    def hooks(self, weights: dict[str, int]) -> Hooks:
        """The object itself serves, unless it needs other weights or is following another board."""
        if weights != self.weights and isinstance(self.given, type):
            with self.at_home():
                return Hooks(_weights.made_with(self.given, weights))
        if weights != self.weights:
            return Hooks(_weights.copied_with(self.evaluator, weights))
        if id(self.evaluator) in Hooks.in_use:
            from copy import deepcopy

            return Hooks(deepcopy(self.evaluator))
        return Hooks(self.evaluator)


class Script:
    """A file, run as a module. It can import its neighbours, but they hide no library."""

    latest: dict[str, Script] = {}

    @staticmethod
    def of(path: str, source: bytes) -> Script:
        """It runs again only once it, or a neighbour that it imports, has changed."""
        script = Script.latest.get(place := os.path.abspath(path))
        if script is None or script.source != source or script.neighbours.have_changed():
            script = Script.latest[place] = Script(path, source)
        return script

    def __init__(self, path: str, source: bytes) -> None:
        folder, name = os.path.split(os.path.abspath(path))
        self.source, self.neighbours = source, Neighbours(folder)
        module = ModuleType(f"wuzi_script_{abs(hash((folder, name))):x}")
        vars(module).update(__file__=os.path.join(folder, name), __builtins__=self.neighbours.builtins)
        sys.modules[module.__name__] = module
        with self.neighbours.entered():
            exec(compile(source, path, "exec", dont_inherit=True), vars(module))
        classes = {it for it in vars(module).values() if isinstance(it, type)}
        self.name, self.classes = name, {it for it in classes if it.__module__ == module.__name__}

    def defined(self, base: type[T]) -> list[type[T]]:
        """Its subclasses of `base` that have none of their own."""
        own = [it for it in self.classes if issubclass(it, base)]
        return [it for it in own if not any(other is not it and issubclass(other, it) for other in own)]

    def kind(self, base: type[T]) -> type[T]:
        leaves = self.defined(base)
        if not leaves and base is Evaluator and self.defined(Searcher):
            raise ValueError(
                f"{self.name} defines a searcher: write --search {self.name}, or points:{self.name}"
            )
        if len(leaves) != 1:
            found = " and ".join(sorted(it.__name__ for it in leaves)) or "none"
            raise ValueError(
                f"a file defines one subclass of wuzi.{base.__name__}, and {self.name} has {found}"
            )
        return leaves[0]


class Scripts:
    """The Python evaluators and searchers of one question, and the first exception that one raised."""

    def __init__(self) -> None:
        self.objects: dict[str, Any] = {}
        self.files: dict[str, Script] = {}
        self.failure: BaseException | None = None

    def spec(self, player: Player | None, options: Mapping[str, object]) -> Spec:
        given: dict[str, Any] = {key: value for key, value in options.items() if value is not None}
        if _is_a(player, Searcher):
            player, given["search"] = None, player
        moves = [self.spec(given.pop("moves"), {})] if "moves" in given else []
        search = given.pop("search", None)
        is_object = _is_a(search, Searcher)
        search = self._named(search, ".py") if is_object else search and os.fspath(search)
        rest = search, is_object, [(key, _spelt(key, value)) for key, value in given.items()], moves
        if player is None or isinstance(player, str):
            return Spec(player or "", False, *rest)
        if isinstance(player, os.PathLike):
            return Spec(f'"{os.fspath(player)}"', False, *rest)
        if not _is_a(player, Evaluator):
            raise TypeError(f"a player is a word, a path or a wuzi.Evaluator or Searcher, not {player!r}")
        return Spec(self._named(player, ""), True, *rest)

    def _named(self, given: object, ending: str) -> str:
        stem = (given if isinstance(given, type) else type(given)).__name__
        namesakes = sum(name.removesuffix(ending).partition("#")[0] == stem for name in self.objects)
        name = (f"{stem}#{namesakes + 1}" if namesakes else stem) + ending
        self.objects[name] = given
        return name

    def _script(self, path: str, source: bytes) -> Script:
        if path not in self.files:
            self.files[path] = Script.of(path, source)
        return self.files[path]

    def recipe(self, path: str, source: bytes) -> Recipe:
        if path in self.objects:
            return Recipe(self.objects[path])
        script = self._script(path, source)
        return Recipe(script.kind(Evaluator), script.neighbours)

    def searcher(self, path: str, source: bytes) -> object:
        if path in self.objects:
            given = self.objects[path]
            return given() if isinstance(given, type) else given
        script = self._script(path, source)
        with script.neighbours.entered():
            return script.kind(Searcher)()

    def defines_searcher(self, path: str, source: bytes) -> bool:
        return path not in self.objects and bool(self._script(path, source).defined(Searcher))

    def describe(self, error: BaseException) -> str:
        """An exception that a check goes on after, with the user's last line."""
        from traceback import walk_tb

        own = [
            line
            for frame, line in walk_tb(error.__traceback__)
            if frame.f_globals.get("__package__") != "wuzi"
        ]
        return f"it raises {type(error).__name__}{f' on line {own[-1]}' if own else ''}: {error}"

    def finish(self) -> None:
        """Gives the caller its own modules back."""
        Neighbours.leave()

    def failed(self, error: BaseException, board: Board | None) -> str:
        """Notes the position on the exception, and gives both in one line."""
        summary = f"{type(error).__name__}: {error}"
        if board is not None:
            note = f"The position was wuzi.{board!r}\n{board}"
            if sys.version_info >= (3, 11):
                error.add_note(note)
            elif error.__context__ is None:
                error.__context__ = RuntimeError(note)
            summary += f", in {board!r}"
        if self.failure is None:
            self.failure = error
        return summary

    def host(self, memory_mb: int) -> list[str]:
        """The `wuzi` command for a process that plays one file. The current folder must hide no library."""
        start = "import sys; sys.path = [it for it in sys.path if it]; import wuzi._command as it; it.host()"
        return [sys.executable, "-c", start, str(memory_mb)]


def _is_a(given: object, base: type) -> bool:
    return issubclass(given if isinstance(given, type) else type(given), base)


def duration(time: float | str | None) -> str | None:
    """Seconds, or a text such as "200ms"."""
    return time if time is None or isinstance(time, str) else f"{time:f}s"


def _spelt(key: str, value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(duration(value) if key == "time" and isinstance(value, int | float) else value)
