"""Python evaluators as the native half sees them: found in files or passed as objects, and made ready."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping
from functools import lru_cache
from types import ModuleType
from typing import NamedTuple, TypeAlias
from weakref import WeakValueDictionary

from ._evaluator import Evaluator
from ._native import Board

Player: TypeAlias = "str | os.PathLike[str] | Evaluator | type[Evaluator]"
"""A word such as "rays:greedy" or "hard", the path of a .py or weights file, or an evaluator or its class."""

_OPTIONAL_METHODS = ("score_moves", "explain", "explain_move", "reset", "make", "unmake")
_LARGEST_WEIGHT = 200_000


class Spec(NamedTuple):
    """A player for the native half. With `is_object`, the word is its name among the `Scripts`."""

    word: str
    is_object: bool
    search: str | None
    options: list[tuple[str, str]]


class Hooks:
    """An evaluator's bound methods, with None for those that it does not write."""

    in_use: WeakValueDictionary[int, Hooks] = WeakValueDictionary()

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluate, self.scale = evaluator.evaluate, max(1, round(evaluator.scale))
        for name in _OPTIONAL_METHODS:
            method = getattr(evaluator, name)
            is_inherited = getattr(method, "__func__", None) is getattr(Evaluator, name)
            setattr(self, name, None if is_inherited else method)
        if any(getattr(self, name) for name in ("reset", "make", "unmake")):
            Hooks.in_use[id(evaluator)] = self


class Recipe:
    """An evaluator, with the weights that it declares."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        # A model may well call an array of its own `weights`.
        self.weights = dict(evaluator.weights) if isinstance(evaluator.weights, Mapping) else {}
        for name, value in self.weights.items():
            if not (isinstance(name, str) and name.isascii() and name.isidentifier()):
                raise ValueError(f"a weight is named with ASCII letters, digits and _, not {name!r}")
            if name in ("version", "evaluator"):
                raise ValueError(f"a weights file has a {name} of its own: name the weight otherwise")
            if not isinstance(value, int) or abs(value) > _LARGEST_WEIGHT:
                raise ValueError(f"{name} is a whole number within ±{_LARGEST_WEIGHT:,}, not {value!r}")

    def hooks(self, weights: dict[str, int]) -> Hooks:
        """The object itself serves, unless it needs other weights or is following another board."""
        evaluator = self.evaluator
        if weights != self.weights or id(evaluator) in Hooks.in_use:
            from copy import deepcopy

            evaluator = deepcopy(evaluator)
        if weights != self.weights:
            evaluator.weights = weights
        return Hooks(evaluator)


@lru_cache(maxsize=256)
def _class_in(path: str, source: bytes) -> type[Evaluator]:
    """Runs a file as a module, once. It can import its neighbours, but they hide no library."""
    folder, name = os.path.split(os.path.abspath(path))
    module = ModuleType(f"wuzi_script_{abs(hash((folder, name, source))):x}")
    module.__file__ = os.path.join(folder, name)
    sys.modules[module.__name__] = module
    if folder not in sys.path:
        sys.path.append(folder)
    exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    classes = {it for it in vars(module).values() if isinstance(it, type) and issubclass(it, Evaluator)}
    own = {it for it in classes if it.__module__ == module.__name__}
    leaves = [it for it in own if not any(other is not it and issubclass(other, it) for other in own)]
    if len(leaves) != 1:
        found = " and ".join(sorted(it.__name__ for it in leaves)) or "none"
        raise ValueError(f"a file defines one subclass of wuzi.Evaluator, and {name} has {found}")
    return leaves[0]


class Scripts:
    """The Python evaluators of one question, and the first exception that any of them raised."""

    def __init__(self) -> None:
        self.objects: dict[str, Evaluator | type[Evaluator]] = {}
        self.failure: BaseException | None = None

    def spec(self, player: Player | None, options: Mapping[str, object]) -> Spec:
        spelt = {key: _spelt(key, value) for key, value in options.items() if value is not None}
        search, settings = spelt.pop("search", None), list(spelt.items())
        if player is None or isinstance(player, str):
            return Spec(player or "", False, search, settings)
        if isinstance(player, os.PathLike):
            return Spec(f'"{os.fspath(player)}"', False, search, settings)
        kind = player if isinstance(player, type) else type(player)
        if not issubclass(kind, Evaluator):
            raise TypeError(f"a player is a word, a path or a wuzi.Evaluator, not {player!r}")
        namesakes = sum(name.partition("#")[0] == kind.__name__ for name in self.objects)
        name = f"{kind.__name__}#{namesakes + 1}" if namesakes else kind.__name__
        self.objects[name] = player
        return Spec(name, True, search, settings)

    def recipe(self, path: str, source: bytes) -> Recipe:
        made = self.objects[path] if path in self.objects else _class_in(path, source)
        return Recipe(made() if isinstance(made, type) else made)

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


def duration(time: float | str | None) -> str | None:
    """Seconds, or a text such as "200ms"."""
    return time if time is None or isinstance(time, str) else f"{time:f}s"


def _spelt(key: str, value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(duration(value) if key == "time" and isinstance(value, int | float) else value)
