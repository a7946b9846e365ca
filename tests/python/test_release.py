"""The Python programs of the manual of b0891ae still run."""

import os
import runpy
import sys
from pathlib import Path

import pytest

import riffle

PROGRAMS = Path(os.environ["SOURCE"], "tests/release/b0891ae/programs")


@pytest.mark.skipif("RIFFLE_THOROUGH" not in os.environ, reason="it takes seconds")
@pytest.mark.filterwarnings("ignore::riffle.Note")
def test_its_programs_run(capsys):
    assert runpy.run_path(PROGRAMS / "manual.py")["scores"].tolist() == [-100, 200]
    runpy.run_path(PROGRAMS / "study.py")
    assert "The best ramp from 1 to 12 units wins" in capsys.readouterr().out


def test_its_player_plays():
    player = f"exec:{sys.executable} {PROGRAMS / 'player.py'}"
    run = riffle.gongzhu.compare(player, "random", packs=4, seed=1, scoring="common", expose=True)
    assert run["packs"] == 4
