"""Two studies from Python: what Hi-Lo is worth, and how a Gongzhu player of one line fares."""

from typing import Any

import riffle

run = riffle.casino.sim(decks=6, count="hi-lo", shoes=20_000, seed=1)
print(f"With flat bets: {run['ev'].mean:.3%}, with a standard error of {run['ev'].se:.3%}")
print(run.table("by_count").query("-1 <= count <= 3")[["count", "share", "ev", "ev_se"]])
print(riffle.casino.bets(run, spread="1-12")["finding"])


def lowest(request: dict[str, Any]) -> str:
    legal: list[str] = request["legal"]
    return min(legal, key=lambda card: (int(card[1:]) + 11) % 13)


match = riffle.gongzhu.compare(lowest, "random", packs=1000, seed=1)
print(match["finding"])
