"""The modules beside an evaluator's file, kept apart from those of every other file.

Python has one table of modules, by name. So a file's own are put into it while the file loads or imports, and
whatever had their names is put back afterwards.
"""

from __future__ import annotations

import builtins
import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from threading import RLock
from types import CodeType, ModuleType
from typing import ClassVar

_PATH_AT_START = frozenset(sys.path)
_lock = RLock()


class Neighbours:
    """Finds one file's modules, in its folder and in those within that it adds to `sys.path`."""

    present: ClassVar[Neighbours | None] = None

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.builtins = vars(builtins) | {"__import__": self._import}
        self.sources: dict[str, bytes] = {}
        self._path: list[str] = []
        self._roots = [folder]
        self._is_own: dict[str, bool] = {}
        self._modules: dict[str, ModuleType] = {}
        self._hidden: dict[str, ModuleType] = {}
        PathFinder.invalidate_caches()

    @contextmanager
    def entered(self) -> Iterator[None]:
        """They stay until another file's enter, or all `leave`, since `pickle` too looks for them there."""
        with _lock:
            if Neighbours.present is not self:
                Neighbours.leave()
                self._hidden = self._exchange(self._modules)
                sys.meta_path.insert(0, self)
                Neighbours.present = self
            yield

    @staticmethod
    def leave() -> None:
        with _lock:
            if present := Neighbours.present:
                present._modules = present._exchange(present._hidden)
                sys.meta_path.remove(present)
                Neighbours.present = None

    def have_changed(self) -> bool:
        try:
            return any(_read(path) != source for path, source in self.sources.items())
        except OSError:
            return True

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path or self._roots) if self._owns(name) else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _Loader(name, spec.loader.path, self)
        elif spec and spec.submodule_search_locations:
            # A folder without __init__.py would go on looking along sys.path.
            spec.submodule_search_locations = list(spec.submodule_search_locations)
        return spec

    def _exchange(self, modules: dict[str, ModuleType]) -> dict[str, ModuleType]:
        taken = {name: sys.modules.pop(name) for name in list(sys.modules) if self._owns(name)}
        sys.modules.update(modules)
        return taken

    def _owns(self, name: str) -> bool:
        name = name.partition(".")[0]
        if name not in self._is_own:
            is_kept = name in sys.stdlib_module_names or name in ("wuzi", "__main__")
            near = None if is_kept else PathFinder.find_spec(name, self._roots)
            self._is_own[name] = near is not None and not _hides_library(near)
        return self._is_own[name]

    def _import(
        self,
        name: str,
        globals: Mapping[str, object] | None = None,
        locals: Mapping[str, object] | None = None,
        fromlist: Sequence[str] = (),
        level: int = 0,
    ) -> ModuleType:
        """An import may come at any time, as from within `evaluate`."""
        if sys.path != self._path:
            self._follow_path()
        if not (level or self._owns(name)):
            return builtins.__import__(name, globals, locals, fromlist, level)
        with self.entered():
            return builtins.__import__(name, globals, locals, fromlist, level)

    def _follow_path(self) -> None:
        with _lock:
            self._path = list(sys.path)
            added = [os.path.abspath(it) for it in self._path if it not in _PATH_AT_START]
            within = [it for it in added if it.startswith(self.folder + os.sep) and it not in self._roots]
            if within:
                Neighbours.leave()
                self._roots += within
                self._is_own.clear()
                with self.entered():
                    pass


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, neighbours: Neighbours) -> None:
        super().__init__(name, path)
        self.neighbours = neighbours

    def get_code(self, fullname: str) -> CodeType:
        """Never from __pycache__, which misses an edit within the same second."""
        source = self.neighbours.sources[self.path] = _read(self.path)
        return compile(source, self.path, "exec", dont_inherit=True)

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__builtins__"] = self.neighbours.builtins
        super().exec_module(module)


def _hides_library(near: ModuleSpec) -> bool:
    finders = (it for it in sys.meta_path if not isinstance(it, Neighbours))
    far = next(filter(None, (it.find_spec(near.name, None) for it in finders)), None)
    if far is None or far.origin is None:
        return False
    return near.origin is None or not {"site-packages", "dist-packages"}.isdisjoint(far.origin.split(os.sep))


def _read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()
