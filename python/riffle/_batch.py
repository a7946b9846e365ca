"""Environments that the library steps together, and the arrays that it fills."""

import ctypes
import math
import weakref
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

import numpy
from numpy.typing import NDArray

from riffle._job import Job
from riffle._library import Failure, Steps, call, library
from riffle._rows import check_memory
from riffle._settings import Settings
from riffle.errors import Error


class Step(NamedTuple):
    observations: NDArray[Any]
    rewards: NDArray[numpy.float64]
    terminated: NDArray[numpy.bool_]
    masks: NDArray[numpy.int8]


class Batch:
    """A riffle_envs. A copy or a pickle of it goes on from the same position."""

    def __init__(self, command: str, count: int, options: Mapping[str, Any]) -> None:
        self.command, self.count, self.options = command, count, options
        job = Job()
        self.settings = Settings(command, job, options.items())
        try:
            handle = job.complete(
                lambda: call(library.riffle_envs_new, self.settings, max(count, 0))
            )
        except Error as error:
            raise error from job.cause
        self._as_parameter_ = ctypes.c_void_p(handle)
        weakref.finalize(self, library.riffle_envs_free, handle)

        shape = library.riffle_envs_shape(self)[0]
        self.actions = tuple(its.value.decode() for its in shape.action_name[: shape.actions])
        self.fields = tuple(its.value.decode() for its in shape.field_name[: shape.fields])
        self.most = tuple(shape.most[: shape.fields])
        self.one = (shape.fields, shape.values_a_field)[: 1 + (shape.values_a_field > 1)]
        self._forms = [((count, *self.one), f"i{shape.value_size}"), ((count,), "f8")]
        self._forms += [((count,), "?"), ((count, shape.actions), "i1")]
        self._order: Literal["C", "F"] = "F" if shape.is_by_field else "C"
        sizes = [math.prod(size) * numpy.dtype(kind).itemsize for size, kind in self._forms]
        check_memory(2 * sum(sizes), f"the steps of {count:,} environments", "make fewer")
        self._starts = numpy.cumsum([0, *(size + -size % 64 for size in sizes)]).tolist()
        self._steps, self._failure = Steps(), Failure()
        self._references = ctypes.byref(self._steps), ctypes.byref(self._failure)
        self.last: Step | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        state = (self._state().tobytes(), self.last)
        return Batch, (self.command, self.count, self.options), state

    def __setstate__(self, state: tuple[bytes, Step | None]) -> None:
        self._state()[:], self.last = numpy.frombuffer(state[0], numpy.uint8), state[1]

    def reset(self, seeds: Sequence[int] | None, chosen: NDArray[numpy.bool_] | None) -> Step:
        numbers = None if seeds is None else numpy.array([s % 2**64 for s in seeds], numpy.uint64)
        arrays = [None if its is None else its.tobytes() for its in (numbers, chosen)]
        return self._make_step(library.riffle_envs_reset, *arrays)

    def step(self, actions: bytes) -> Step:
        """The actions are of int64."""
        return self._make_step(library.riffle_envs_step, actions)

    def _make_step(self, function: Any, *arguments: Any) -> Step:
        """The arrays are new, so a caller may keep them. One allocation serves them all."""
        observations, rewards, terminated, masks, size = self._starts
        memory = numpy.empty(size + 64, numpy.uint8)
        address = ctypes.addressof(ctypes.c_char.from_buffer(memory.data))
        skipped = -address % 64
        address += skipped
        self._steps[:] = [
            address + observations,
            address + rewards,
            address + terminated,
            address + masks,
        ]
        if not function(self, *arguments, *self._references):
            raise self._failure.exception()
        forms, array = self._forms, numpy.ndarray
        self.last = Step(
            array(*forms[0], memory, skipped, None, self._order),
            array(*forms[1], memory, skipped + rewards),
            array(*forms[2], memory, skipped + terminated),
            array(*forms[3], memory, skipped + masks),
        )
        return self.last

    def _state(self) -> NDArray[numpy.uint8]:
        size = ctypes.c_size_t()
        address = library.riffle_envs_state(self, ctypes.byref(size))
        return numpy.ctypeslib.as_array((ctypes.c_uint8 * size.value).from_address(address))
