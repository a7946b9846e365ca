"""Bulk work on NumPy's arrays, which the library reads and fills in place."""

from __future__ import annotations

import operator
from functools import cache
from typing import TYPE_CHECKING, Any

from riffle._job import Job
from riffle._library import call, library
from riffle._rows import check_memory
from riffle._settings import Settings
from riffle.errors import SettingError

if TYPE_CHECKING:
    import numpy
    from numpy.typing import ArrayLike, NDArray

_PACK_SIZE = 52
_VALUES = 10
_FEW = 10_000


def packs(seed: int, first: int, count: int) -> NDArray[numpy.uint8]:
    """A row for each pack, in dealing order.

    A card is 4 * (rank - 1) + suit. The ace is 1; the suits run spades, hearts, diamonds, clubs.
    """
    return _dealt(library.riffle_packs, (seed, first, count), _PACK_SIZE)


def shoes(seed: int, first: int, count: int, decks: int = 6) -> NDArray[numpy.uint8]:
    """A row for each shoe, in dealing order. A card is its value, from 1, the ace, to 10."""
    decks = Settings("casino deal", Job(), [("decks", decks)]).whole("decks")
    return _dealt(library.riffle_shoes, (seed, first, count), decks * _PACK_SIZE, decks)


def expectations(shoes: ArrayLike, **rules: Any) -> NDArray[numpy.float64]:
    """Perfect play's expectation of a round from each shoe, without insurance and within 1e-5.

    A shoe is a row of ten counts, from its aces to its tens. The keywords are the house rules,
    `threads` and `kernel`.
    """
    import numpy

    given = numpy.asarray(shoes)
    if given.shape[-1:] != (_VALUES,) or given.dtype.kind not in "iuf" or (given % 1).any():
        raise SettingError(
            "a shoe is a row of ten whole counts, from its aces to its tens; this array is "
            f"{given.dtype} of the shape {given.shape}"
        )
    limits = numpy.iinfo(numpy.intc)
    counts = numpy.asarray(given.astype(float).clip(limits.min, limits.max), numpy.intc, order="C")
    found, job = numpy.empty(given.shape[:-1]), Job()
    settings = Settings("casino expectations", job, rules.items())
    arrays = (counts.ctypes.data, found.size, found.ctypes.data)
    job.complete(lambda: call(library.riffle_casino_expectations, settings, *arrays))
    return found


def _dealt(deal: Any, span: tuple[int, int, int], size: int, *more: int) -> NDArray[numpy.uint8]:
    import numpy

    seed, first, count = numbers = [operator.index(number) for number in span]
    if not all(0 <= number < 2**64 for number in numbers):
        raise SettingError("the seed, the first pack and the count are from 0 to 2**64 - 1")
    if count > _FEW:
        check_memory(count * size, f"{count:,} rows", "take fewer at a time")
    cards = numpy.empty((count, size), numpy.uint8)
    call(deal, seed, first, count, *more, cards.ctypes.data)
    return cards


@cache
def _number_of(scoring: str) -> int:
    return Settings("gongzhu score", Job(), [("scoring", scoring)]).whole("scoring")


def pile_scores(masks: ArrayLike, scoring: str = "p1148") -> NDArray[numpy.int16]:
    """What each pile scores. Masks that are a contiguous array of uint16 are not copied.

    Bits 0 to 12 of a mask are H2 up to the ace; then come the pig, the sheep and the doubler.
    """
    import numpy

    given = numpy.asarray(masks)
    is_whole = given.dtype.kind in "iu"
    if (
        given.size
        and given.dtype != numpy.uint16
        and not (is_whole and 0 <= given.min() <= given.max() < 2**16)
    ):
        raise SettingError("a pile's mask is a whole number from 0 to 65535")
    piles = numpy.asarray(given, numpy.uint16, order="C")
    scores = numpy.empty(piles.shape, numpy.int16)
    library.riffle_pile_scores(
        piles.ctypes.data, piles.size, _number_of(scoring), scores.ctypes.data
    )
    return scores
