"""Rounds and games as arrays."""

import io

import numpy
import pandas
import pytest

import riffle

COUNTED = {"count": "hi-lo", "indices": "illustrious-18", "bets": "0:1,2:4,4:8"}
TABLES = [
    {"pays": "6:5", "players": 3, "surrender": "late"},
    {**COUNTED, "decks": 4},
    {**COUNTED, "bets": "0:1,2:2x3", "players": 3, "seat": 2, "wong_in": 1, "wong_out": -2},
]


@pytest.mark.parametrize("table", TABLES)
def test_the_rounds_add_up_to_what_sim_tallies(table):
    options = {"shoes": 3000, "seed": 5, "first": 11, "variance_reduction": False, **table}
    run, rows = riffle.casino.sim(**options), pandas.DataFrame(riffle.casino.rounds(**options))
    own = rows[rows.seat == table["seat"]] if "seat" in table else rows
    assert len(own) == run["rounds"]
    assert own.net.mean() == pytest.approx(run["ev"].mean, abs=1e-13)
    if "bets" in table:
        won = 100 * (own.bet * own.net).mean()
        assert won == pytest.approx(run["bets"]["win_rate"].mean, abs=1e-11)
        by_count = own[own.hands > 0].groupby("count").size()
        assert dict(by_count) == {its["count"]: its["rounds"] for its in run["by_count"]}


def test_the_games_add_up_to_what_sim_tallies():
    options = {"players": 3, "strategy": ["stick:15", "best:alone", "stick:19"], "packs": 5000}
    run = riffle.blackjack.sim(seed=2, **options)
    games = riffle.blackjack.games(seed=2, **options)
    for seat in run["seats"]:
        results = games["result"][games["seat"] == seat["seat"]]
        tallied = [seat[name] for name in ("wins", "losses", "ties", "both_bust")]
        assert [(results == word).sum() for word in ("win", "loss", "tie", "both_bust")] == tallied


def test_the_arrays_are_the_commands_columns(command):
    for game, rows in (("casino", riffle.casino.rounds), ("blackjack", riffle.blackjack.games)):
        written = pandas.read_csv(io.StringIO(command(f"{game} play --seed 1 --packs 300")))
        arrays = pandas.DataFrame(rows(seed=1, packs=300))
        pandas.testing.assert_frame_equal(arrays, written, check_dtype=False)


def test_batches_are_whole_shoes_and_make_up_the_whole():
    whole = riffle.casino.rounds(shoes=9000, seed=1, threads=1)
    batches = list(riffle.casino.rounds(shoes=9000, seed=1, threads=3, batch=4000))
    assert [(its["shoe"][0], its["shoe"][-1]) for its in batches] == [
        (0, 3999),
        (4000, 7999),
        (8000, 8999),
    ]
    for name, column in whole.items():
        assert numpy.array_equal(numpy.concatenate([its[name] for its in batches]), column)


def test_a_request_too_large_for_memory_is_refused_before_it_is_played():
    with pytest.raises(riffle.TooLarge, match="GB of memory is free; take them a batch"):
        riffle.casino.rounds(shoes=10**13, seed=1)
    with pytest.raises(MemoryError):
        riffle.casino.shoes(1, 0, 10**13)
    assert len(next(riffle.casino.rounds(shoes=10**13, seed=1, batch=1))["net"]) > 30


def test_what_makes_no_sense_for_arrays_is_refused():
    with pytest.raises(TypeError, match="returns arrays"):
        riffle.casino.rounds(output="rows.csv")
    with pytest.raises(ValueError, match="at least 1"):
        riffle.casino.rounds(seed=1, batch=0)
    with pytest.warns(riffle.Note, match="the seed was"):
        riffle.blackjack.games()


def test_the_shoes_are_those_that_are_played():
    shoes, rows = (
        riffle.casino.shoes(4, 7, 3, decks=2),
        riffle.casino.rounds(seed=4, first=7, shoes=3, decks=2),
    )
    assert shoes.shape == (3, 104)
    assert numpy.array_equal(shoes[rows["shoe"] - 7, 104 - rows["cards_left"]], rows["first"])
    with pytest.raises(riffle.SettingError):
        riffle.casino.shoes(4, 0, 1, decks=9)
