"""Gomoku as a PettingZoo environment. Install it with the extra: `pip install "./python[pettingzoo]"`."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from ._native import Board
from ._questions import best
from ._scripts import Player
from ._values import Cell, Color

Observation = dict[str, NDArray[np.int8]]


class GomokuEnv(AECEnv[str, Any, Any]):
    """The agents are "black" and "white". With an `opponent`, only `color` is one, and wuzi plays the other.

    An action is the cell y * size + x. An observation is `Board.planes` as [y, x, plane], seen from the
    agent's side, with an action mask. A win earns 1 and a loss -1, a Renju foul included. A move on a stone
    ends the game with -1 for its player, and 0 for the other.
    `options` are the opponent's, as for `wuzi.best`; the seed of `reset` varies its equal moves.
    """

    metadata = {"name": "wuzi_gomoku_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}

    def __init__(
        self,
        opponent: Player | None = None,
        *,
        color: str = "black",
        rule: str = "freestyle",
        size: int = 15,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.opponent, self.options, self.render_mode = opponent, options, render_mode
        self.board = Board(rule=rule, size=size)
        self.possible_agents = [side.value for side in (Color if opponent is None else [Color(color)])]
        self.action_spaces = {agent: spaces.Discrete(size * size) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size, size, 3), np.int8),
                action_mask=spaces.Box(0, 1, (size * size,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._random = np.random.default_rng()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options={"moves": "h8i9"}` starts from a position."""
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self.board = Board((options or {}).get("moves", ""), self.board.rule, self.board.size)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._go_on()

    def observe(self, agent: str) -> Observation:
        board = self.board
        mask = np.zeros((board.size, board.size), np.int8)
        own, other, _ = board.planes().astype(np.int8)
        if agent != board.to_move:
            own, other = other, own
        elif not self.terminations.get(agent, True):
            for cell in board.legal_moves():
                mask[cell.y, cell.x] = 1
        planes = [own, other, np.full_like(own, agent == Color.BLACK)]
        return {"observation": np.stack(planes, axis=-1), "action_mask": mask.ravel()}

    def step(self, action: int | None) -> None:
        agent, size = self.agent_selection, self.board.size
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= action < size * size:
            raise ValueError(f"an action is 0 to {size * size - 1}, not {action}")
        self._cumulative_rewards[agent] = 0
        cell = Cell.at(int(action) % size, int(action) // size)
        if self.board[cell] is None:
            self.board.push(cell)
            self._go_on()
        else:
            self._end({agent: -1.0})
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.board)
            return None
        return str(self.board)

    def close(self) -> None:
        """It holds nothing."""

    def _go_on(self) -> None:
        board = self.board
        if board.result is None and board.to_move not in self.agents:
            options: dict[str, Any] = {"seed": int(self._random.integers(2**63)), **self.options}
            board.push(best(board, self.opponent, **options).move)
        self.agent_selection = board.to_move.value if board.to_move in self.agents else self.agents[0]
        if board.result is not None:
            sides = () if board.result == "draw" else self.agents
            self._end({side: 1.0 if side == board.result else -1.0 for side in sides})

    def _end(self, rewards: dict[str, float]) -> None:
        for agent in self.agents:
            self.rewards[agent] = rewards.get(agent, 0.0)
            self.terminations[agent] = True
        self._accumulate_rewards()


def env(opponent: Player | None = None, **settings: Any) -> AECEnv[str, Any, Any]:
    """A `GomokuEnv` that refuses to be stepped before it is reset."""
    return OrderEnforcingWrapper(GomokuEnv(opponent, **settings))
