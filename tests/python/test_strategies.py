"""Functions and DataFrames as charts, index plays and ramps."""

from collections import Counter
from pathlib import Path

import numpy
import pytest

import riffle

RUN = {"shoes": 2000, "seed": 3, "variance_reduction": False}


@pytest.fixture(scope="module")
def chart():
    return riffle.casino.solve(surrender="late").table("chart").set_index("hand")


def cell_in(chart, hand, up):
    card = {1: "A"}
    row = f"P{card.get(hand.pair, hand.pair)}" if hand.pair else f"{'HS'[hand.soft]}{hand.total}"
    return chart.at[row, card.get(up, str(up))]


def same_rows(one, other):
    return all(numpy.array_equal(one[name], other[name]) for name in one)


def test_a_function_or_a_dataframe_plays_as_the_chart_does(chart):
    options = {"surrender": "late", **RUN}
    wanted = riffle.casino.sim(**options)
    for strategy in (lambda hand, up, count: cell_in(chart, hand, up), chart, chart.reset_index()):
        assert riffle.casino.sim(strategy=strategy, **options)["ev"] == wanted["ev"]


def test_it_is_asked_once_for_each_case_even_in_a_sweep():
    asked = Counter()

    def cautious(hand, up, count):
        asked[hand, up, count] += 1
        return "hit" if hand.total < 15 else "Stand"

    sweep = riffle.blackjack.sim(strategy=cautious, vary={"players": [1, 2]}, packs=999, seed=1)
    alike = riffle.blackjack.sim(strategy="stick:15", players=2, packs=999, seed=1)
    assert sweep.points[1]["seats"][1]["wins"] == alike["seats"][1]["wins"]
    assert set(asked.values()) == {1}
    assert len(asked) == (17 + 9) * 10


def test_answers_that_go_by_the_count_are_index_plays(chart):
    def counter(hand, up, count):
        if (hand.total, hand.soft, hand.pair, up) == (12, False, 0, 3):
            return "S" if count >= 2 else "H"
        if (hand.pair, up) == (10, 6):
            return "P" if count >= 4 else "S"
        if (hand.total, hand.pair, up) == (10, 0, 10):
            return "D" if count >= 1 else "H"
        return None

    def whole(hand, up, count):
        return counter(hand, up, count) or cell_in(chart, hand, up)

    # The pair 5,5 has its own answers, so it does not follow its total.
    lines = (
        "H12,3,stand,2\nP10,6,split,4\nH10,10,double,1\nP5,10,no-double,-999\ninsurance,A,insure,3"
    )
    Path("plays.csv").write_text(f"hand,up,action_at_or_above,index\n{lines}\n")
    options = {"count": "hi-lo", "surrender": "late", **RUN}
    with pytest.warns(riffle.Note, match="P5,10"):
        wanted = riffle.casino.rounds(indices="plays.csv", **options)
    assert not same_rows(wanted, riffle.casino.rounds(**options))
    assert same_rows(wanted, riffle.casino.rounds(indices=[counter, "insure:3"], **options))
    assert same_rows(wanted, riffle.casino.rounds(strategy=whole, indices="insure:3", **options))


def test_a_result_needs_no_function_to_be_reopened_priced_or_merged(chart):
    def strategy(hand, up, count):
        return "S" if (hand.total, up) == (16, 10) and count >= 0 else cell_in(chart, hand, up)

    options = {"strategy": strategy, "count": "hi-lo", "bets": lambda count: max(1, min(count, 4))}
    whole = riffle.casino.sim(output="run.json", **options, **RUN)
    assert whole["settings"]["bets"] == "1:1,2:2,3:3,4:4"
    assert riffle.load("run.json") == whole
    assert (
        riffle.merge([riffle.casino.sim(shard=(i, 2), **options, **RUN) for i in (0, 1)]) == whole
    )
    priced = riffle.casino.bets(
        "run.json", bets=lambda count: 8.0 if count >= 3 else numpy.int64(1)
    )
    assert priced["settings"]["bets"] == "2:1,3:8"


def test_a_checkpoint_is_not_resumed_by_a_function_that_has_changed():
    def sticking_at(total):
        return lambda hand, up, count: "HS"[hand.total >= total]

    riffle.casino.sim(strategy=sticking_at(17), checkpoint="saved.json", **RUN)
    with pytest.raises(riffle.Error, match="chart 1 has the row"):
        riffle.casino.sim(strategy=sticking_at(16), checkpoint="saved.json", **RUN)


@pytest.mark.parametrize(
    ("answer", "shown"),
    [("P", "'P'"), ("fold", "'fold'"), (None, "nothing"), (True, "True"), (1, "'1'")],
)
def test_an_illegal_answer_names_the_hand(answer, shown):
    def mine(hand, up, count):
        return answer if (hand.total, hand.soft, up) == (18, True, 9) else "S"

    with pytest.raises(
        riffle.InputError, match=f"mine.. answered .*{shown}.* for soft 18 against 9"
    ):
        riffle.casino.sim(strategy=mine, **RUN)


def test_an_exception_names_the_hand_and_is_the_cause():
    def mine(hand, up, count):
        return "HS"[1 // (hand.pair != 1 or count != 3)]

    said = "failed on the pair A,A against A at a count of .3: ZeroDivisionError"
    with pytest.raises(riffle.InputError, match=said) as raised:
        riffle.casino.rounds(strategy=mine, count="hi-lo", seed=1)
    assert isinstance(raised.value.__cause__, ZeroDivisionError)
    with pytest.raises(riffle.InputError, match=r"answered '1\.5' at a count of \+2"):
        riffle.casino.sim(count="hi-lo", bets=lambda count: 1.5 if count == 2 else 1, **RUN)


def test_a_play_that_changes_twice_is_refused():
    def fickle(hand, up, count):
        return "S" if hand.total > 16 or (hand.total == 16 and 0 <= count < 3) else "H"

    with pytest.raises(riffle.InputError, match=r"hard 16 against A.*stand.*\+0 and again at \+3"):
        riffle.casino.sim(strategy=fickle, count="hi-lo", **RUN)


def test_a_wrong_cell_of_a_dataframe_is_named(chart):
    wrong = chart.copy()
    wrong.at["H12", "4"] = "Z"
    with pytest.raises(riffle.InputError, match=r"DataFrame\(\).*'Z'"):
        riffle.casino.sim(strategy=wrong, **RUN)


def test_a_function_is_told_what_the_rules_allow():
    legal = {}

    def strategy(hand, up, count):
        legal[hand.total, hand.soft, hand.pair, up] = hand.legal
        return "S"

    riffle.casino.solve(strategy=strategy, double="10-11", surrender="es10")
    assert legal[10, False, 5, 10] == "SHDPR"
    assert legal[9, False, 0, 1] == "SH"


def test_indices_that_were_derived_under_a_ramp_can_be_played():
    derived = riffle.casino.indices(count="hi-lo", shoes=5000, seed=1, top=3, bets="0:1,2:8")
    derived.save_indices("derived.csv")
    wanted = riffle.casino.rounds(count="hi-lo", indices="derived.csv", **RUN)
    got = riffle.casino.rounds(count="hi-lo", indices=derived.table("indices"), **RUN)
    assert same_rows(wanted, got)


def test_an_index_of_bare_numbers_may_hold_the_up_cards():
    chart = riffle.casino.solve().table("chart").set_index("hand")
    chart.columns = range(2, 12)
    assert same_rows(riffle.casino.rounds(**RUN), riffle.casino.rounds(strategy=chart.T, **RUN))
    with pytest.raises(riffle.SettingError, match="a DataFrame, but no dict"):
        riffle.casino.rounds(strategy=chart.to_dict(), **RUN)


def test_a_bet_past_the_limit_names_its_count():
    with pytest.raises(riffle.InputError, match=r"'16384' at a count of \+14"):
        riffle.casino.sim(count="hi-lo", bets=lambda count: 2 ** max(count, 0))
