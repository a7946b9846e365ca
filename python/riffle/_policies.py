"""A learner's table, as a strategy that the solvers can take."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy

from riffle._sources import Hand

_FALLBACKS = "SH"
_PLAYS = ("S", "H", "D", "P", "R")


def strategy_of(table: Any, has_pairs: bool) -> Callable[[Hand, int, int], str]:
    def learner(hand: Hand, up: int, _count: int) -> str:
        key = (hand.total, up, int(hand.soft), *[hand.pair] * has_pairs)
        if callable(table):
            entry = table(key)
        elif isinstance(table, Mapping):
            # Looking a defaultdict up would add to it. What was never met has equal values.
            entry = table.get(key, 0)
        else:
            entry = numpy.asarray(table)[key]
        return _play_of(numpy.asarray(entry), len(_PLAYS) if has_pairs else 2, hand)

    return learner


def _play_of(entry: Any, actions: int, hand: Hand) -> str:
    """From an action, or from each action's value. Values also say what to do if that is barred."""
    if entry.ndim == 0 and entry.dtype.kind in "iub" and 0 <= entry < actions:
        return _PLAYS[int(entry)]
    if entry.ndim != 1 or len(entry) < actions or numpy.isnan(entry[:actions]).any():
        raise ValueError(f"{entry} is neither one of {actions} actions nor a value for each")
    values = dict(zip(_PLAYS[:actions], entry, strict=False))
    ranked = sorted(values, key=lambda play: -values[play])
    best, *rest = (play for play in ranked if hand.pair or play != "P")
    fallbacks = _FALLBACKS + "P" * (best == "R")
    return best + next(play for play in rest if play in fallbacks) if best in "DR" else best
