"""A script as a shell and a terminal see it."""

import signal
import subprocess
import sys

import pytest

import riffle

INTERRUPTED = """
import os, signal, riffle
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    riffle.blackjack.sim(
        packs=10**12, checkpoint="c.json", progress=lambda *_: os.kill(os.getpid(), signal.SIGINT)
    )
except riffle.Interrupted as interrupt:
    print(interrupt.result["packs"])
    raise
"""


def test_an_uncaught_ctrl_c_ends_the_script_by_sigint_once_it_has_saved():
    done = subprocess.run([sys.executable, "-c", INTERRUPTED], capture_output=True, text=True)
    assert done.returncode == -signal.SIGINT, done.stderr
    assert riffle.load("c.json")["packs"] == int(done.stdout) > 0


def test_ctrl_c_while_the_output_is_written_keeps_the_whole_result(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("riffle._task.save_text", interrupt)
    with pytest.raises(KeyboardInterrupt) as raised:
        riffle.blackjack.sim(packs=1000, output="r.json")
    assert raised.value.result["packs"] == 1000


def test_a_files_name_cannot_act_on_the_terminal_that_shows_an_error():
    with pytest.raises(riffle.FileError) as raised:
        riffle.merge("明\u202e\x1b.json")
    assert r"明\u202e\x1b.json" in str(raised.value)
