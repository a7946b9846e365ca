"""Each function gives what its command does."""

import inspect
import json
import pathlib
import pydoc
import re

import numpy
import pandas
import pytest

import riffle
from riffle import blackjack, casino, gongzhu

HAND = ["S2", "SQ", "SA", "H4", "H9", "HK", "D3", "D7", "D9", "C2", "C5", "C9", "CK"]
RUN = {"packs": 300, "seed": 2**64 - 1}
RUN_WORDS = f" --packs 300 --seed {2**64 - 1}"

STUDIES = {
    "blackjack sim --players 2 --strategy stick:15 --strategy stick:17 --detail --shard 1/2"
    + RUN_WORDS: lambda: blackjack.sim(
        players=2, strategy=["stick:15", "stick:17"], detail=True, shard=(1, 2), **RUN
    ),
    "blackjack compare stick:15 stick:17" + RUN_WORDS: lambda: blackjack.compare(
        "stick:15", "stick:17", **RUN
    ),
    "blackjack solve --objective margin": lambda: blackjack.solve(objective="margin"),
    "gongzhu sim --vary teams --vary lead=S2,C2" + RUN_WORDS: lambda: gongzhu.sim(
        vary={"teams": [False, True], "lead": ("S2", "C2")}, **RUN
    ),
    "gongzhu compare heuristic random --confidence 0.99" + RUN_WORDS: lambda: gongzhu.compare(
        "heuristic", "random", confidence=0.99, **RUN
    ),
    f"gongzhu advise --hand {','.join(HAND)} --played D2" + RUN_WORDS: lambda: gongzhu.advise(
        hand=HAND, played=["D2"], **RUN
    ),
    "gongzhu review deals.jsonl --strategy random --top 2" + RUN_WORDS: lambda: gongzhu.review(
        pathlib.Path("deals.jsonl"), strategy="random", top=2, **RUN
    ),
    "casino sim --decks 2 --no-das --count hi-lo --bets 0:1,2:4 --penetration 0.6 --shoes 1000 "
    "--seed 1": lambda: casino.sim(
        decks=numpy.int64(2),
        no_das=numpy.True_,
        h17=False,
        cut=None,
        count="hi-lo",
        bets={0: 1, 2: 4},
        penetration=0.6,
        shoes=1e3,
        seed=1,
    ),
    "casino compare basic stick:17 --decks 1" + RUN_WORDS: lambda: casino.compare(
        strategy=["basic", "stick:17"], decks=1, **RUN
    ),
    "casino solve --hand 10,6 --up 10": lambda: casino.solve(hand=[10, 6], up=10),
    "casino indices --decks 1 --count hi-lo" + RUN_WORDS: lambda: casino.indices(
        decks=1, count="hi-lo", **RUN
    ),
    "casino bets run.json --spread 1-4": lambda: casino.bets(riffle.load("run.json"), spread="1-4"),
}


@pytest.mark.parametrize("words", STUDIES)
def test_a_study_is_its_commands_to_the_bit(words, command):
    gongzhu.play(seed=1, format="json", output="deals.jsonl")
    casino.sim(strategy="stick:17", count="ko", output="run.json", **RUN)
    wanted, result = json.loads(command(words + " --format json")), STUDIES[words]()
    assert {**result.json(), "run": 0} == {**wanted, "run": 0}
    assert result.text("csv").count("\n") == command(words + " --format csv").count("\n")
    assert all(len(result.table(name)) for name in result.tables)


def test_every_command_but_fuzz_is_there_with_every_option(command):
    names = re.findall(r"^  (blackjack|casino|gongzhu) ([a-z]+)  ", command("--help"), re.MULTILINE)
    assert len(names) >= 19
    for game, verb in (name for name in names if name[1] != "fuzz"):
        function = getattr(getattr(riffle, game), verb)
        options = re.findall(r"^  --([a-z0-9-]+)", command(f"{game} {verb} --help"), re.MULTILINE)
        keywords = {option.replace("-", "_") for option in options} - {"help"}
        keywords -= {"format", "write_tests"} if verb == "check" else set()
        assert keywords == set(inspect.signature(function).parameters) - {"operands", "progress"}
        assert verb in dir(getattr(riffle, game))


def test_help_shows_the_settings():
    shown = pydoc.plain(pydoc.render_doc(casino.sim))
    assert "decks=6" in shown
    assert "decks in the shoe, 1 to 8" in shown
    assert "variance_reduction" in pydoc.render_doc(casino)


def test_texts_are_their_commands(command):
    dealt = blackjack.deal(players=2, packs=3, seed=1)
    assert dealt == command("blackjack deal --players 2 --packs 3 --seed 1")
    assert blackjack.score(dealt, explain=True) == command("blackjack score --explain", dealt)
    assert gongzhu.deal(packs=4, seed=1, shard="1/2") == command(
        "gongzhu deal --packs 4 --seed 1 --shard 1/2"
    )
    piles = gongzhu.play(packs=3, seed=1, scoring="common", expose=True, output="piles")
    assert piles == command("gongzhu play --packs 3 --seed 1 --scoring common --expose")
    scores = gongzhu.score(pathlib.Path("piles"), scoring="common", expose=True)
    assert scores == command("gongzhu score --scoring common --expose", piles)
    assert casino.sim(explain=True, seed=1) == command("casino sim --explain --seed 1")


def test_a_long_text_is_scored_alike_on_any_number_of_threads(command):
    dealt = blackjack.deal(packs=60_000, seed=1)
    assert blackjack.score(dealt, threads=3) == command("blackjack score --threads 1", dealt)
    with pytest.raises(riffle.InputError, match="<text>:100001:1: unknown card"):
        blackjack.score(dealt[:2_800_000] + "?" + dealt[2_800_000:], threads=3)


def test_a_mistyped_keyword_names_the_nearest():
    with pytest.raises(TypeError, match="did you mean variance_reduction"):
        casino.sim(varience_reduction=True)
    with pytest.raises(riffle.SettingError, match="did you mean decks"):
        casino.sim(deks=None)
    with pytest.raises(TypeError, match="only keywords"):
        casino.sim(6)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"decks": 9}, "from 1 to 8, not '9'"),
        ({"decks": 2.5}, "a whole number"),
        ({"strategy": "stick:17\0x"}, "NUL"),
        ({"bets": "0:1"}, "needs --count"),
        ({"output": "run.pdf"}, "cannot tell how to write"),
        ({"checkpoint": True}, "takes a value"),
        ({"das": False}, "its opposite is no_das"),
        ({"output": "k.csv", "checkpoint": "k.csv"}, "overwrite the checkpoint"),
        ({"explain": True, "precision": 1}, "cannot go with"),
        ({"format": "csv"}, "format is that of output"),
    ],
)
def test_a_wrong_setting_is_refused(settings, message):
    with pytest.raises(ValueError, match=message):
        casino.sim(**settings)


def test_bad_input_has_its_place_and_a_missing_file_is_an_os_error():
    with pytest.raises(riffle.InputError, match="<text>:2:3: unknown card") as raised:
        gongzhu.score("0\n1 X1\n0\n0\n")
    assert (raised.value.line, raised.value.column) == (2, 3)
    with pytest.raises(OSError, match=r"absent\.json"):
        riffle.load("absent.json")
    with pytest.raises(OSError, match="absent"):
        blackjack.sim(packs=10**14, output="absent/run.json")


def test_notes_are_warnings():
    with pytest.warns(riffle.Note, match="precision was not reached") as caught:
        blackjack.sim(precision=1e-9, **RUN)
    assert caught[0].filename == __file__
    with pytest.warns(riffle.Note, match="terminator"):
        assert gongzhu.score("1 S12\n0\n0\n0\n") == "-100 0 0 0\n"
    with pytest.warns(riffle.Note, match="the seed was"):
        gongzhu.deal()


def test_no_output_replaces_an_input():
    casino.sim(strategy="stick:17", count="ko", output="r.json", checkpoint=False, **RUN)
    blackjack.solve(chart="my.csv")
    for work in [
        lambda: casino.bets("r.json", output="r.json"),
        lambda: riffle.report("r.json", output="./r.json"),
        lambda: blackjack.compare("my.csv", "stick:17", output="my.csv"),
        lambda: blackjack.solve(output="s.csv", chart="s.csv"),
    ]:
        with pytest.raises(riffle.SettingError, match=r"would replace|of its own"):
            work()
    assert sorted(path.name for path in pathlib.Path().iterdir()) == ["my.csv", "r.json"]


def test_values_may_be_pythons_own():
    run = casino.sim(
        strategy="stick:17",
        count="hi-lo",
        bets=pandas.Series({0.0: 1.0, 2.0: 4.0}),
        pays=(6, 5),
        **RUN,
    )
    assert (run["settings"]["bets"], run["settings"]["pays"]) == ("1:1,2:4", "6:5")
    assert casino.bets([run], spread=(1, 4))["settings"]["spread"] == "1-4"
    played = gongzhu.play(seed=1, format="json")
    review = gongzhu.review(played, strategy="random", **RUN)
    assert review["deals"] == 1
    assert review == gongzhu.review(played.strip(), strategy="random", **RUN)
    assert review == gongzhu.review([json.loads(played)], strategy="random", **RUN)
    with pytest.raises(TypeError, match="a result is no setting"):
        casino.sim(strategy=run)


def test_a_series_stands_for_its_values_and_a_sweep_reads_values_as_keywords_do():
    players = ["stick:15", "stick:17"]
    assert blackjack.compare(pandas.Series(players), **RUN) == blackjack.compare(*players, **RUN)
    vary = {"pays": pandas.Series([(3, 2), (6, 5)]), "surrender": [False, "late"]}
    last = casino.sim(strategy="stick:17", vary=vary, **RUN).points[3]
    assert (last["settings"]["pays"], last["settings"]["surrender"]) == ("6:5", "late")
