"""A learner's table, as a strategy that the solvers can take."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy

from riffle._sources import Hand
from riffle.errors import InputError

_FALLBACKS = "SH"
_PLAYS = "SHDPR"


def strategy_of(table: Any, has_pairs: bool) -> Callable[[Hand, int, int], str]:
    fields = ("total", "up", "soft", "pair")[: 3 + has_pairs]
    if isinstance(table, Mapping):
        _check_keys(table, fields)

    def learner(hand: Hand, up: int, _count: int) -> str:
        key = (hand.total, up, int(hand.soft), hand.pair)[: len(fields)]
        if callable(table):
            entry = table(key)
        elif isinstance(table, Mapping):
            # Looking a defaultdict up would add to it. What was never met has equal values.
            entry = table.get(key, 0)
        else:
            entry = numpy.asarray(table)[key]
        return _play_of(numpy.asarray(entry), len(_PLAYS) if has_pairs else 2, hand)

    return learner


def _check_keys(table: Mapping[Any, Any], fields: tuple[str, ...]) -> None:
    """A key of another shape would never be looked up, and its state would silently stick."""
    for key in table:
        is_state = isinstance(key, tuple) and len(key) == len(fields)
        if not is_state or not all(
            isinstance(its, numpy.number | numpy.bool_ | int) for its in key
        ):
            raise InputError(f"a key of the table is ({', '.join(fields)}), not {key!r}")


def _play_of(entry: Any, actions: int, hand: Hand) -> str:
    """From an action, or from each action's value. Values also say what to do on later cards."""
    if entry.ndim == 0 and entry.item() in range(actions):
        return _PLAYS[int(entry)]
    if entry.ndim != 1 or len(entry) < actions or numpy.isnan(entry[:actions]).any():
        raise ValueError(f"{entry} is neither one of {actions} actions nor a value for each")
    best, *rest = sorted(hand.legal, key=lambda play: -float(entry[_PLAYS.index(play)]))
    fallbacks = _FALLBACKS + "P" * (best == "R")
    return best + next(play for play in rest if play in fallbacks) if best in "DR" else best
