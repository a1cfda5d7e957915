"""An evaluator's named weights, and the same evaluator with others."""

from __future__ import annotations

from collections.abc import Mapping
from threading import RLock, get_ident

from ._evaluator import Evaluator

_LARGEST = 200_000
_lock = RLock()


def declared(evaluator: Evaluator) -> dict[str, int]:
    # A model may well call an array of its own `weights`.
    weights = dict(evaluator.weights) if isinstance(evaluator.weights, Mapping) else {}
    for name, value in weights.items():
        if not (isinstance(name, str) and name.isascii() and name.isidentifier()):
            raise ValueError(f"a weight is named with ASCII letters, digits and _, not {name!r}")
        if name in ("version", "evaluator"):
            raise ValueError(f"a weights file has a {name} of its own: name the weight otherwise")
        if not isinstance(value, int) or abs(value) > _LARGEST:
            raise ValueError(f"{name} is a whole number within ±{_LARGEST:,}, not {value!r}")
    return weights


def made_with(kind: type[Evaluator], weights: dict[str, int]) -> Evaluator:
    evaluator = kind.__new__(kind)
    _initialise(evaluator, weights)
    return evaluator


def copied_with(evaluator: Evaluator, weights: dict[str, int]) -> Evaluator:
    """`__init__` runs again only where it reads them, since it may undo what has been set since."""
    from copy import deepcopy

    copy = deepcopy(evaluator)
    if not _initialise(copy, weights):
        copy = deepcopy(evaluator)
        vars(copy)["weights"] = weights
    return copy


def _initialise(evaluator: Evaluator, weights: dict[str, int]) -> bool:
    """Runs `__init__` with these weights in place of the declared ones, and says whether it read them."""
    holder = next(it for it in type(evaluator).__mro__ if "weights" in vars(it))
    arguments, keywords = vars(evaluator).get("_made_with", ((), {}))
    with _lock:
        stand_in = _StandIn(evaluator, weights, vars(holder)["weights"])
        type.__setattr__(holder, "weights", stand_in)
        try:
            type(evaluator).__init__(evaluator, *arguments, **keywords)
        finally:
            type.__setattr__(holder, "weights", stand_in.usual)
    vars(evaluator)["weights"] = weights
    return stand_in.was_read


class _StandIn:
    """A class's `weights` while one evaluator is made. Other evaluators and threads notice nothing."""

    def __init__(self, evaluator: Evaluator, weights: dict[str, int], usual: object) -> None:
        self.evaluator, self.weights, self.usual = evaluator, weights, usual
        self.thread, self.was_read = get_ident(), False

    def __get__(self, instance: object, kind: type) -> object:
        by_class = instance is None and get_ident() == self.thread and isinstance(self.evaluator, kind)
        if instance is self.evaluator or by_class:
            self.was_read = True
            return dict(self.weights)
        return self.usual if instance is None else vars(instance).get("weights", self.usual)

    def __set__(self, instance: object, value: object) -> None:
        vars(instance)["weights"] = value
