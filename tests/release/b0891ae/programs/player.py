#!/usr/bin/env python3
"""A Gongzhu player that ducks when it can, and exposes the pig from a long suit.

riffle gongzhu compare heuristic mine=exec:examples/player.py --scoring common --expose
"""

import json
import sys
from typing import Any


def strength(card: str) -> int:
    """The ace is numbered 1, but is high."""
    return (int(card[1:]) + 11) % 13


def choose(request: dict[str, Any]) -> str:
    legal: list[str] = request["legal"]
    trick = [play["card"] for play in request["trick"]]
    if not trick:
        return min(legal, key=strength)
    led = trick[0][0]
    top = max(strength(card) for card in trick if card[0] == led)
    losers = [card for card in legal if card[0] != led or strength(card) < top]
    return "S12" if "S12" in losers else max(losers or legal, key=strength)


def expose(request: dict[str, Any]) -> list[str]:
    spades = sum(card[0] == "S" for card in request["hand"])
    return ["S12"] if "S12" in request["may_expose"] and spades >= 5 else []


def main() -> None:
    scores = []
    for line in sys.stdin:
        request = json.loads(line)
        if "end" in request:  # This takes no answer.
            scores.append(request["end"]["scores"][request["seat"] - 1])
        elif "may_expose" in request:
            print(json.dumps({"expose": expose(request)}), flush=True)
        else:
            print(json.dumps({"card": choose(request), "tell_end": True}), flush=True)
    print(f"{len(scores)} deals in one seat, {sum(scores)} points", file=sys.stderr)


if __name__ == "__main__":
    main()
