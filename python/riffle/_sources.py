"""A function or a DataFrame, in place of a chart, a file of index plays or a ramp."""

import ctypes
from collections.abc import Callable
from typing import Any, NamedTuple

from riffle._job import Job
from riffle._library import AnswerCase, Source


class Hand(NamedTuple):
    """What a strategy is asked about. `pair` is the pair's card, with the ace as 1, or else 0."""

    total: int
    soft: bool
    pair: int
    legal: str
    """Of "SHDPR", the actions that the rules allow the hand as it is dealt."""


def is_table(value: object) -> bool:
    return hasattr(value, "to_csv") and hasattr(value, "columns")


def source_of(value: Any, name: bytes, job: Job) -> Source:
    source = Source(ctypes.sizeof(Source), name)
    if is_table(value):
        source.text = value.to_csv(index=_has_labels(value)).encode()
    else:
        source.answer = AnswerCase(_answer_of(value, job))
    return source


def _has_labels(table: Any) -> bool:
    """An index that only numbers the rows, even what a filter has left of them, is no column.

    Then the hands are in a column, which is known from the plays by its digits.
    """
    is_plain = table.index.dtype.kind == "i" and table.index.name is None
    has_numbers = (cells.astype(str).str.contains(r"\d").mean() > 0.5 for _, cells in table.items())
    return not (is_plain and any(has_numbers))


def _spelt(answer: object) -> str:
    """Only None is no answer. A bool is kept from the words of a chart, where "true" splits."""
    answer = answer.item() if hasattr(answer, "item") else answer
    if isinstance(answer, float) and answer.is_integer():
        return str(int(answer))
    return (
        ""
        if answer is None
        else f"bool {answer}"
        if isinstance(answer, bool)
        else str(answer) or "''"
    )


def _answer_of(function: Callable[..., object], job: Job) -> Callable[[int, Any, int, int], bool]:
    replies: dict[tuple[Any, ...], str] = {}  # for the other points of a sweep

    def answer(_context: int, case: Any, reply: int, room: int) -> bool:
        its = case[0]
        hand = Hand(its.total, bool(its.soft), its.pair, its.legal.decode())
        asked = (hand, its.up, its.count) if its.total else (its.count,)
        try:
            if asked not in replies and not job.failure:
                replies[asked] = _spelt(function(*asked))
            text = replies.get(asked, "")
        except Exception as failure:
            job.cause = failure
            text = f"{type(failure).__name__}: {failure}"
        except BaseException as failure:
            job.fail(failure)
            text = ""
        line = text.replace("\0", r"\0").encode(errors="replace")[: room - 1] + b"\0"
        ctypes.memmove(reply, line, len(line))
        return asked in replies

    return answer
