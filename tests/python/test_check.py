"""Checking a program from Python."""

import os
import pathlib

import pytest

import riffle
from riffle import blackjack, gongzhu

SOLUTIONS = pathlib.Path(os.environ["BUILD"], "tests")


def test_a_right_program_gives_a_true_verdict():
    verdict = blackjack.check(SOLUTIONS / "blackjack_solution", cases=500, seed=3)
    assert verdict
    assert (verdict["shuffled_cases"], verdict["seed"]) == (500, "3")
    assert repr(verdict).startswith("Passed")
    assert "<testsuite" in verdict.text("junit")


def test_a_wrong_program_gives_a_false_verdict_whose_input_can_be_replayed():
    command = [SOLUTIONS / "gongzhu_solution", "zero-is-alone"]
    verdict = gongzhu.check(command, save="failed.in")
    assert not verdict
    assert verdict["failure"]["kind"] == "wrong_answer"
    assert pathlib.Path("failed.in").read_text() == verdict["failure"]["input"]
    assert not gongzhu.check(*command, input="failed.in")
    assert gongzhu.check(command[0], input=[pathlib.Path("failed.in")])["cases"] == 1
    with pytest.raises(riffle.SettingError, match="a file of its own"):
        gongzhu.check(command, input="failed.in", save="failed.in")


def test_a_program_that_cannot_start_raises():
    with pytest.raises(riffle.SettingError, match="no shell is used"):
        blackjack.check("python3 mine.py")
    with pytest.raises(riffle.SettingError, match="name the program"):
        blackjack.check()


def test_peak_memory_is_the_programs_and_not_the_interpreters():
    ballast = bytearray(b"x" * (200 << 20))
    peak = gongzhu.check(SOLUTIONS / "gongzhu_solution", cases=0)["peak_memory"]
    assert 100_000 < peak < len(ballast) / 10
