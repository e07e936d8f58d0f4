"""A process that has used Bagh ends cleanly, whatever its threads are doing, and so does a fork."""

import subprocess
import sys
import textwrap

import pytest

PRELUDE = """
import contextlib, itertools, os, pathlib, sys, threading, time
import bagh

game = bagh.Game("len-choa")
db = bagh.solve(game, "db", progress=False)

def keep_busy(work):
    started = threading.Event()
    def loop():
        while True:
            started.set()
            with contextlib.suppress(bagh.Error):
                work()
    threading.Thread(target=loop, daemon=True).start()
    started.wait()
    time.sleep(0.05)

def slowly(item):
    time.sleep(0.001)
    return item

def in_child(work):
    if (child := os.fork()) == 0:
        work()
        sys.exit(7)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 7

def read_for_ever():
    os.mkfifo("pipe")
    keep_busy(lambda: db.review_file("pipe"))
    # This returns once the thread has opened its end, and the text is more than the pipe holds.
    os.write(os.open("pipe", os.O_WRONLY), b" " * 200_000)
"""


def output_of(script):
    """The script must end with the status that it asks for, and complain of nothing."""
    program = PRELUDE + textwrap.dedent(script) + "\nsys.exit(3)"
    run = subprocess.run(
        [sys.executable, "-W", "ignore", "-c", program], capture_output=True, text=True, timeout=120
    )
    assert (run.returncode, run.stderr) == (3, "")
    return run.stdout


@pytest.mark.parametrize(
    "call",
    [
        "db.value('start')",
        "db.value('no position')",
        "db.values(['start'] * 200_000, threads=2)",
        "db.values(map(slowly, itertools.repeat('start')))",
        "db.review('B2 A1B3')",
        "bagh.Player('expert').choose(game.position())",
        "bagh.Database(game, pathlib.Path('db'))",
        "bagh.Game(game.to_dict())",
        "bagh.solve(bagh.Game('square-4x4'), 'other', progress=slowly)",
    ],
)
def test_it_exits_while_a_daemon_thread_is_in_a_call(call):
    assert output_of(f"keep_busy(lambda: {call}); print('done')") == "done\n"


def test_it_exits_while_a_daemon_thread_is_in_a_call_that_never_ends():
    assert output_of("read_for_ever(); print('done')") == "done\n"


def test_a_child_of_a_process_that_has_solved_can_solve_and_exit():
    script = """
        in_child(lambda: print(bagh.solve(game, "child", threads=2, progress=False).digest))
    """
    assert output_of(script) == "42807e4ce2a8af95\n"


def test_a_child_can_use_a_database_that_other_threads_were_reading():
    script = """
        keep_busy(lambda: db.best_line("start"))
        for _ in range(5):
            in_child(lambda: print(db.value("start").winner))
    """
    assert output_of(script) == "goats\n" * 5


def test_a_child_that_is_forked_amid_a_long_call_gets_an_error():
    script = """
        def ask():
            try:
                db.value("start")
            except bagh.MachineError as error:
                print(error.code)

        read_for_ever()
        in_child(ask)
    """
    assert output_of(script) == "forked-amid-work\n"
