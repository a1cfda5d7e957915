"""Rated games, here or on any executor."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from . import _native
from ._answers import Ratings, typed
from ._native import Board, Record
from ._openings import Opening, settled
from ._scripts import Player, Scripts, duration

if TYPE_CHECKING:
    from concurrent.futures import Executor


class Plan(NamedTuple):
    """All that a worker needs to play its shard."""

    players: tuple[Player, ...]
    shared: dict[str, object]
    games: int | None
    rule: str
    size: int
    depth: int | None
    nodes: int | None
    time: str | None
    seed: int
    openings: list[Board | str] | None
    concurrency: int


def _play_shard(plan: Plan, shard: str) -> tuple[bytes, list[str]]:
    """The shard's games as SGF, so that workers need no common disk, and the warnings about the plan."""
    from pathlib import Path
    from tempfile import TemporaryDirectory

    scripts = Scripts()
    specs = [scripts.spec(player, {}) for player in plan.players]
    with TemporaryDirectory() as folder:
        out = Path(folder, "shard.sgf")
        doubts = _native.play_shard(scripts, specs, scripts.spec(None, plan.shared), plan, shard, out)
        return out.read_bytes(), doubts


def _rate(shards: list[tuple[bytes, list[str]]]) -> Ratings:
    from pathlib import Path
    from tempfile import TemporaryDirectory

    records = [game for sgf, _ in shards for game in _native.read_games(sgf, None, None, None)]
    records.sort(key=lambda game: int(game.header("RO") or 0))
    with TemporaryDirectory() as folder:
        joined = Path(folder, "match.sgf")
        joined.write_text("".join(game.sgf() for game in records), encoding="utf-8")
        answer, doubts = _native.rate([os.fspath(joined)])
    for doubt in shards[0][1] + doubts:
        warnings.warn(doubt, stacklevel=3)
    return typed(Ratings, answer, records=records)


def match(
    *players: Player,
    games: int | None = None,
    rule: str | None = None,
    size: int | None = None,
    depth: int | None = None,
    nodes: int | None = None,
    time: float | str | None = None,
    seed: int = 1,
    openings: Iterable[Opening] | Board | Record | None = None,
    concurrency: int = 1,
    executor: Executor | None = None,
    shards: int = 16,
    **options: object,
) -> Ratings:
    """Plays a round robin of `games` a pair, each opening twice with the colours changed.

    By default that is 100 games, or the `openings` once through.
    The rule and size are those of the boards among the `openings`, or else freestyle on 15x15.
    The limits and further options apply to each player that does not set them in its spec.
    A .py file plays in a process of its own, and forfeits if it fails. An object plays in this one,
    and its exception reaches the caller.

    An `executor` is sent the match in so many `shards`. Under a limit of depth or nodes, they hold the
    games of a plain run. Objects must then be picklable, and the workers must see the same files.
    """
    if shards < 1:
        raise ValueError(f"shards is 1 or more, not {shards}")
    listed, rule, size = settled(openings, rule, size)
    plan = Plan(players, options, games, rule, size, depth, nodes, duration(time), seed, listed, concurrency)
    if executor is None:
        return _rate([_play_shard(plan, "1/1")])
    count = shards if games is None else max(1, min(shards, (games + 1) // 2))
    futures = [executor.submit(_play_shard, plan, f"{index + 1}/{count}") for index in range(count)]
    try:
        return _rate([future.result() for future in futures])
    finally:
        for future in futures:
            future.cancel()
