"""Spaces of actions whose `sample()` is legal, so that a random learner needs no mask."""

from typing import Any

import numpy
from gymnasium import spaces
from numpy.typing import NDArray


class LegalAction(spaces.Discrete[numpy.int64]):
    legal: NDArray[numpy.int8] | None = None
    drawn: object = None
    """The last that was drawn without a mask of the caller's."""

    def sample(self, mask: Any = None, probability: Any = None) -> numpy.int64:
        if mask is not None or probability is not None:
            return super().sample(mask, probability)
        self.drawn = action = super().sample(self.legal)
        return action


class LegalActions(spaces.MultiDiscrete):
    legal: NDArray[numpy.int8] | None = None

    def sample(self, mask: Any = None, probability: Any = None) -> NDArray[Any]:
        if mask is not None or probability is not None or self.legal is None:
            return super().sample(mask, probability)
        draws = 1 + self.np_random.random(self.legal.shape, numpy.float32)
        return numpy.asarray((draws * self.legal).argmax(axis=1))
