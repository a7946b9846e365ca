"""The programs of docs/python.md."""

import riffle

run = riffle.casino.sim(
    decks=6, h17=True, count="hi-lo", variance_reduction=True, shoes=10**4, seed=1
)
run["ev"].mean, run["ev"].se
run.table("by_count")
run.save("run.json")
riffle.casino.bets(riffle.load("run.json"), spread="1-12")


def first_card(request):
    return request["legal"][0]


riffle.gongzhu.compare(first_card, "heuristic", packs=200, seed=1)["difference"]


packs = riffle.packs(seed=1, first=0, count=1000)
scores = riffle.gongzhu.pile_scores([0x2000, 0x1FFF], scoring="common")
