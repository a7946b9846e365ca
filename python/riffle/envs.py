"""Gymnasium environments, stepped in C. Importing this registers them:

    envs = gymnasium.make_vec("riffle/Casino-v0", 4096, decks=2, h17=True)

They are riffle/Blackjack-v1, riffle/Contest-v0, riffle/Casino-v0 and riffle/Gongzhu-v0.
"""

import operator
import struct
from collections.abc import Iterable
from typing import Any, ClassVar, SupportsIndex

import gymnasium
import numpy
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AsyncVectorEnv, AutoresetMode, SyncVectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

import riffle.blackjack
import riffle.casino
from riffle._batch import Batch, Step
from riffle._policies import strategy_of
from riffle._spaces import LegalAction, LegalActions
from riffle.errors import InputError, SettingError
from riffle.result import Result

__all__ = ["Env", "VectorEnv", "solve"]

_GAMES = {
    "Blackjack-v1": "gymnasium",
    "Contest-v0": "blackjack",
    "Casino-v0": "casino",
    "Gongzhu-v0": "gongzhu",
}


class _Table:
    """What the two forms share. `fields` and `actions` are the names of those."""

    def __init__(self, game: str, count: int, render_mode: str | None, options: Any) -> None:
        if render_mode not in (None, "ansi"):
            raise SettingError(f"the only render_mode is 'ansi', not {render_mode!r}")
        self.game, self.render_mode = game, render_mode
        self._batch = batch = Batch(f"{game} env", operator.index(count), options)
        self._is_tuple, self._has_masks = game == "gymnasium", game in ("casino", "gongzhu")
        self.fields, self.actions = batch.fields, batch.actions

    def _space_of_one(self) -> spaces.Space[Any]:
        if self._is_tuple:
            return spaces.Tuple([spaces.Discrete(most + 1) for most in self._batch.most])
        if len(self._batch.one) > 1:
            return spaces.MultiBinary(self._batch.one)
        return spaces.Box(0, numpy.array(self._batch.most), dtype=numpy.int16)

    def _last(self) -> Step:
        if not self._batch.last:
            raise ResetNeeded("call reset() first")
        return self._batch.last

    def _told(self, index: int) -> str:
        values = self._last().observations[index]
        if values.ndim > 1:
            values = [" ".join(self.actions[i] for i in numpy.flatnonzero(its)) for its in values]
        return "".join(f"{name}: {its}\n" for name, its in zip(self.fields, values, strict=True))


class Env(_Table, gymnasium.Env[Any, SupportsIndex]):
    """One game. The keywords are its options."""

    metadata: dict[str, Any] = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    def __init__(self, game: str, render_mode: str | None = None, **options: Any) -> None:
        super().__init__(game, 1, render_mode, options)
        self.observation_space = self._space_of_one()
        self.action_space = self._choices = LegalAction(len(self.actions))
        self._drawn_before_reset: object = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        gymnasium.Env.reset(self, seed=seed)
        if seed is None and not self._batch.last:
            seed = int(self.np_random.integers(2**53))
        self._drawn_before_reset = self._choices.drawn
        observation, _, _, _, info = self._shown(
            self._batch.reset(None if seed is None else [seed], None)
        )
        return observation, info

    def step(self, action: SupportsIndex) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        last = self._last()
        if last.terminated[0]:
            raise ResetNeeded("the episode has ended: call reset()")
        try:
            number = int(action) if isinstance(action, numpy.bool_) else operator.index(action)
            # Gymnasium's checker draws an action, and only then deals the cards.
            if action is self._drawn_before_reset and not last.masks[0, number]:
                number = int(last.masks.argmax())
            packed = struct.pack("q", number)
        except (TypeError, struct.error):
            most = len(self.actions) - 1
            raise InputError(
                f"an action is a whole number from 0 to {most}, not {action!r}"
            ) from None
        shown = self._shown(self._batch.step(packed))
        self._drawn_before_reset = None
        return shown

    def render(self) -> Any:
        return self._told(0) if self.render_mode else None

    def action_masks(self) -> NDArray[numpy.bool_]:
        """The legal actions, under the name that Stable-Baselines3's MaskablePPO asks for."""
        return numpy.asarray(self._last().masks[0], bool)

    def _shown(self, step: Step) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        observations, rewards, terminated, masks = step
        self._choices.legal = masks[0] if self._has_masks else None
        observation = tuple(observations[0].tolist()) if self._is_tuple else observations[0]
        return observation, rewards.item(), terminated.item(), False, {"action_mask": masks[0]}


class VectorEnv(_Table, gymnasium.vector.VectorEnv[Any, Any, Any]):
    """Many games, which one call of the library steps."""

    metadata: ClassVar[dict[str, Any]] = {**Env.metadata}  # type: ignore[misc]

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        render_mode: str | None = None,
        autoreset_mode: str | AutoresetMode = AutoresetMode.NEXT_STEP,
        **options: Any,
    ) -> None:
        super().__init__(game, num_envs, render_mode, options)
        self.num_envs, self.autoreset_mode = num_envs, AutoresetMode(autoreset_mode)
        vars(self)["metadata"] = {**self.metadata, "autoreset_mode": self.autoreset_mode}
        self.single_observation_space = self._space_of_one()
        self.single_action_space = spaces.Discrete(len(self.actions))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = self._choices = LegalActions([len(self.actions)] * num_envs)

    def reset(
        self,
        *,
        seed: int | list[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Any, dict[str, Any]]:
        count, chosen = self.num_envs, (options or {}).get("reset_mask")
        seeds: list[int | None] = [None] * count
        if isinstance(seed, Iterable):
            seeds = list(seed)
        elif seed is not None:
            gymnasium.vector.VectorEnv.reset(self, seed=operator.index(seed))
            seeds = list(range(seed, seed + count))
        chosen = numpy.ones(count, bool) if chosen is None else numpy.asarray(chosen)
        if len(seeds) != count or chosen.shape != (count,) or chosen.dtype != bool:
            raise SettingError(f"a list of seeds, or a reset_mask of booleans, has {count} items")
        is_seeded = numpy.array([its is not None for its in seeds])
        fresh = self.np_random.integers(2**53, size=count).tolist()
        numbers = [new if its is None else int(its) for its, new in zip(seeds, fresh, strict=True)]
        if self._batch.last:
            self._batch.reset(numbers, chosen & is_seeded)
            step = self._batch.reset(None, chosen & ~is_seeded)
        else:
            step = self._batch.reset(numbers, None)
        return self._observed(step), self._info(step)

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        last, given = self._last(), numpy.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iub":
            raise InputError(
                f"the actions are {self.num_envs} whole numbers, not {given.dtype} of the shape "
                f"{given.shape}"
            )
        if self.autoreset_mode is AutoresetMode.DISABLED and last.terminated.any():
            raise ResetNeeded(f"environment {last.terminated.argmax()} has ended: reset it")
        step = shown = self._batch.step(given.astype(numpy.int64, copy=False).tobytes())
        ended = {}
        if self.autoreset_mode is AutoresetMode.SAME_STEP and step.terminated.any():
            shown = self._batch.reset(None, step.terminated)
            ended = self._final_info(step)
        truncated = numpy.zeros(self.num_envs, bool)
        info = {**self._info(shown), **ended}
        return self._observed(shown), step.rewards, step.terminated, truncated, info

    def render(self) -> Any:
        return tuple(map(self._told, range(self.num_envs))) if self.render_mode else None

    def _observed(self, step: Step) -> Any:
        seen = step.observations
        return (seen[:, 0], seen[:, 1], seen[:, 2]) if self._is_tuple else seen

    def _info(self, step: Step) -> dict[str, Any]:
        self._choices.legal = step.masks if self._has_masks else None
        has_mask = numpy.frombuffer(bytearray(b"\1") * self.num_envs, bool)
        return {"action_mask": step.masks, "_action_mask": has_mask}

    def _final_info(self, step: Step) -> dict[str, Any]:
        ended, final = step.terminated, numpy.full(self.num_envs, None)
        for i in numpy.flatnonzero(ended):
            its = step.observations[i]
            final[i] = tuple(its.tolist()) if self._is_tuple else its
        info = {"action_mask": step.masks * ended[:, None], "_action_mask": ended.copy()}
        return {
            "final_obs": final,
            "_final_obs": ended.copy(),
            "final_info": info,
            "_final_info": ended.copy(),
        }


def solve(env: Any, table: Any = None) -> Result:
    """Says exactly how far a learner's table is from the best policy, and which cells cost most.

    The table is an array, a dict or a function of the key (total, up, soft), which in the casino
    ends in pair. An entry is an action, or a value for each. Without a table, it finds the
    best policy.
    """
    its = (gymnasium.make(env) if isinstance(env, str) else env).unwrapped
    if isinstance(its, SyncVectorEnv | AsyncVectorEnv):
        its = gymnasium.make(its.get_attr("spec")[0]).unwrapped
    if not isinstance(its, _Table) or its.game == "gongzhu":
        raise SettingError("only riffle's Blackjack-v1, Contest-v0 and Casino-v0 can be solved")
    options = dict(its._batch.options)
    strategy = None if table is None else strategy_of(table, has_pairs=its.game == "casino")
    if its.game == "gymnasium":
        rule = next((name for name in ("sab", "natural") if options.get(name)), "plain")
        solver, options = riffle.blackjack.solve, {"gymnasium": rule}
    elif its.game == "blackjack":
        solver, options = riffle.blackjack.solve, {"objective": options.get("objective")}
    else:
        of_table = ("players", "seat", "others", "bets", "penetration", "cut", "burn")
        solver = riffle.casino.solve
        options = {name: value for name, value in options.items() if name not in of_table}
    result: Result = solver(strategy=strategy, **options)
    return result


for _name, _game in _GAMES.items():
    gymnasium.register(
        f"riffle/{_name}",
        entry_point="riffle.envs:Env",
        vector_entry_point="riffle.envs:VectorEnv",
        kwargs={"game": _game, **({"sab": True, "natural": False} if _game == "gymnasium" else {})},
    )
