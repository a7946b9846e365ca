"""The examples run, find what the manual says, and draw their plots."""

import re
import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples"


def output_of(name, folder):
    done = subprocess.run(
        [sys.executable, EXAMPLES / f"{name}.py"], cwd=folder, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert (folder / f"{name}.png").read_bytes().startswith(b"\x89PNG")
    return done.stdout


def test_the_learner_comes_within_a_tenth_of_a_point_of_the_best_policy(tmp_path):
    (gap,) = re.findall(r"is ([\d.]+) points from the best", output_of("learner", tmp_path))
    assert float(gap) < 0.1


def test_the_martingale_mostly_wins_and_yet_loses_on_average(tmp_path):
    said = output_of("martingale", tmp_path)
    flat, doubling = (map(float, re.findall(r"-?[\d.]+", line)) for line in said.splitlines()[-2:])
    (flat_ahead, flat_mean, _, _, flat_worst), (ahead, mean, _, _, worst) = flat, doubling
    assert flat_ahead < 50 < 80 < ahead
    assert mean < flat_mean < 0
    assert worst > 10 * flat_worst
