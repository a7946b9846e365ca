"""Python players, progress, Ctrl-C, threads and processes."""

import functools
import multiprocessing
import os
import random as dice
import signal
import sys
import threading
from pathlib import Path

import pytest

import riffle
from riffle import blackjack, casino, gongzhu

ENDLESS = 10**12


def lowest(request):
    return min(request["legal"], key=lambda card: (int(card[1:]) + 11) % 13)


def test_a_function_plays_as_the_same_program_does():
    program = f"exec:{os.environ['SOURCE']}/examples/lowest-card.sh"
    mine = gongzhu.compare(lowest, "heuristic", packs=20, seed=1, threads=3)
    assert mine["tallies"] == gongzhu.compare(program, "heuristic", packs=20, seed=1)["tallies"]
    assert mine["strategies"][0]["strategy"] == "lowest()"


def test_functions_of_one_name_stay_apart_and_none_hides_a_built_in_player():
    def random(request):
        return request["legal"][0]

    players = [lambda r: r["legal"][0], lambda r: r["legal"][-1], random, "random"]
    pairs = gongzhu.compare(*players, packs=10, seed=1).table("pairs")
    assert list(pairs["b"][:3]) == ["lambda(2)", "random()", "random"]
    assert list(pairs["difference"][:3] == 0) == [False, True, False]


def test_a_function_may_expose_and_be_told_each_end():
    ends = []

    def bold(request):
        if "end" in request:
            return ends.append(request["end"])
        if "may_expose" in request:
            return {"expose": request["may_expose"]}
        return {"card": lowest(request), "tell_end": True}

    gongzhu.play(strategy=bold, scoring="common", expose=True, seed=1, packs=2)
    assert [sum(map(len, end["exposed"])) for end in ends] == [4] * 8


def test_a_players_exception_comes_back():
    def failing(request):
        return {}[request["pack"]] if request["pack"] == 3 else lowest(request)

    with pytest.raises(KeyError) as raised:
        gongzhu.compare(failing, "random", packs=ENDLESS)
    assert raised.traceback[-1].name == "failing"
    with pytest.raises(KeyError):
        gongzhu.play(strategy=failing, packs=9)


def test_an_illegal_card_keeps_the_packs_before_it():
    def wrong(request):
        return None if request["pack"] == 3 else lowest(request)

    with pytest.raises(riffle.InputError, match=r"pack 3, .* it answered 'null'") as raised:
        gongzhu.sim(strategy=wrong, seed=1)
    assert raised.value.result["packs"] == 3


def interrupt(*_):
    os.kill(os.getpid(), signal.SIGINT)


def test_ctrl_c_leaves_a_sound_result_and_checkpoint_and_no_output():
    with pytest.raises(KeyboardInterrupt) as raised:
        blackjack.sim(
            packs=ENDLESS, seed=1, checkpoint="c.json", output="o.json", progress=interrupt
        )
    partial = raised.value.result
    assert partial["run"]["partial"]
    assert partial == blackjack.sim(packs=partial["packs"], seed=1) == riffle.load("c.json")
    assert not os.path.exists("o.json")


@pytest.mark.parametrize(
    "work",
    [
        lambda: gongzhu.sim(strategy="search:1000000"),
        lambda: gongzhu.play(strategy="expert:1000000", packs=ENDLESS),
        lambda: gongzhu.sim(strategy="exec:sleep 999", load_timeout=999),
        lambda: blackjack.deal(packs=ENDLESS),
        lambda: casino.sim(count="zen", indices="top:80", vary={"cut": range(99, 299)}),
        lambda: blackjack.sim(strategy="best:table", vary={"players": range(1, 6)}, packs=ENDLESS),
    ],
)
def test_ctrl_c_stops_work_before_the_first_pack_too(work):
    """The timer's thread also shows that the interpreter is free meanwhile."""
    threads = threading.active_count()
    timer = threading.Timer(0.2, interrupt)
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        work()
    timer.join()
    for thread in threading.enumerate():
        if thread.name == "riffle":
            thread.join()
    assert threading.active_count() == threads


def test_a_long_run_shows_its_progress_and_clears_it(capsys, monkeypatch):
    def watched(text):
        write(text)
        if "%" in text:
            interrupt()

    write = sys.stderr.write
    monkeypatch.setattr(sys.stderr, "write", watched)
    with pytest.raises(KeyboardInterrupt):
        blackjack.sim(packs=ENDLESS, progress=True)
    shown = capsys.readouterr().err
    assert "of 1,000,000,000,000 in" in shown
    assert shown.endswith("\r")


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_processes_run_after_a_threaded_run(method):
    study = functools.partial(gongzhu.compare, "random", packs=3000, seed=1, threads=2)
    wanted = study("heuristic")
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map_async(study, ["heuristic"] * 2).get(timeout=200) == [wanted] * 2


def test_a_checkpoint_is_not_resumed_with_another_function():
    run = {"packs": 3, "seed": 1, "checkpoint": "c.json"}
    gongzhu.compare(lambda r: r["legal"][0], "random", **run)
    gongzhu.compare(lambda r: r["legal"][0], "random", **run)
    with pytest.raises(riffle.InputError, match="other answers"):
        gongzhu.compare(lambda r: r["legal"][-1], "random", **run)


class Nth:
    def __call__(self, request, at=0):
        return request["legal"][at]


def nth(at):
    def player(request, again=True):
        return player(request, False) if again else request["legal"][at]

    return player


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (nth(0), nth(-1)),
        (lambda r: min(r["legal"], key=lambda c: c[0]), lambda r: min(r["legal"], key=lambda c: c)),
        (lambda r, at=0: r["legal"][at], lambda r, at=-1: r["legal"][at]),
        (
            lambda r: r["legal"][-(r["seat"] in {1, 2})],
            lambda r: r["legal"][-(r["seat"] in {1, 3})],
        ),
        (functools.partial(Nth(), at=0), functools.partial(Nth(), at=-1)),
        (Nth(), type("Nth", (), {"__call__": lambda _, r: r["legal"][-1]})()),
    ],
)
def test_any_edit_to_a_players_own_code_keeps_its_shards_apart(first, second):
    def shard(player, part):
        return gongzhu.sim(strategy=player, packs=2, seed=1, shard=(part, 2))

    assert riffle.merge(shard(first, 0), shard(first, 1))["packs"] == 2
    with pytest.raises(riffle.InputError, match="a player has changed"):
        riffle.merge(shard(first, 0), shard(second, 1))


def test_a_function_is_known_by_its_answers_and_not_by_its_code():
    run = {"seed": 1, "checkpoint": "c.json"}
    at = [0]
    gongzhu.sim(strategy=lambda r: r["legal"][at[0]], packs=1, **run)
    assert gongzhu.sim(strategy=lambda r: next(iter(r["legal"])), packs=2, **run)["packs"] == 2
    at[0] = -1
    with pytest.raises(riffle.InputError, match=r"lambda\(\) gives other answers"):
        gongzhu.sim(strategy=lambda r: r["legal"][at[0]], packs=3, **run)


def test_a_function_with_dice_of_its_own_resumes_but_does_not_pass_for_a_steady_one():
    for packs in range(1, 4):
        gongzhu.sim(strategy=lambda r: dice.choice(r["legal"]), packs=packs, checkpoint="c.json")
    with pytest.raises(riffle.InputError, match="a player has changed"):
        gongzhu.sim(strategy=lambda r: r["legal"][0], packs=4, checkpoint="c.json")


def test_a_function_need_not_play_the_fixed_deals_and_is_not_told_their_ends():
    ends = []

    def keen(request):
        if "end" in request:
            return ends.append(request["end"]["pack"])
        return {"card": lowest(request), "tell_end": True}

    gongzhu.compare(keen, lambda r: {0: r["legal"][0]}[r["pack"]], packs=1, seed=1)
    assert ends == [0] * 4


def test_a_checkpoint_of_version_0_1_resumes_with_its_function():
    old = Path(os.environ["SOURCE"], "tests/release/b0891ae/players/function.json")
    Path("c.json").write_bytes(old.read_bytes())
    with pytest.warns(riffle.Note, match="taken to be unchanged"):
        resumed = gongzhu.compare(lowest, "heuristic", packs=4, seed=1, checkpoint="c.json")
    assert resumed == gongzhu.compare(lowest, "heuristic", packs=4, seed=1)


def test_a_function_of_progress_is_told_the_end():
    seen = []
    blackjack.sim(packs=1000, progress=lambda *told: seen.append(told))
    assert seen[-1] == (1000, 1000)
