import os
import signal
import threading

import pytest

import bagh


def test_a_solve_gives_the_known_digest(database):
    assert (database.digest, database.has_distances) == ("42807e4ce2a8af95", True)


def test_with_no_path_it_solves_into_the_default_folder(len_choa, tmp_path):
    told = []
    bagh.solve(len_choa, outcomes_only=True, progress=told.append)
    database = bagh.Database(len_choa)
    assert (database.path, database.digest) == (tmp_path / "default", "39e446b79f286886")
    assert database.value("start") == ("goats", None)
    assert told[-1] == ("done", 1)


@pytest.fixture
def ctrl_c_interrupts():
    """A shell starts its background jobs with SIGINT ignored."""
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, usual)


@pytest.mark.usefixtures("ctrl_c_interrupts")
def test_ctrl_c_stops_a_solve_and_leaves_it_ready_to_go_on():
    game = bagh.Game("aadu-puli-aatam", goats=6, captures_to_win=3)

    def press_ctrl_c(progress):
        assert threading.current_thread() is threading.main_thread()
        if progress.stage == "solving" and progress.fraction > 0:
            threading.Thread(target=os.kill, args=(os.getpid(), signal.SIGINT)).start()

    # The second would be refused if the first still held the database's lock.
    for _ in range(2):
        with pytest.raises(KeyboardInterrupt):
            bagh.solve(game, threads=1, progress=press_ctrl_c)
    with pytest.raises(bagh.NotSolvedError):
        bagh.Database(game).value("start")


def test_too_little_memory_is_the_machines_fault(len_choa):
    with pytest.raises(bagh.MachineError) as raised:
        bagh.solve(len_choa, memory=1000)
    assert (raised.value.code, raised.value.facts["limit"]) == ("over-memory-limit", 1000)


@pytest.mark.parametrize("options", [{"threads": 0}, {"memory": -1}, {"path": ""}, {"path": "\0"}])
def test_bad_options_are_value_errors(len_choa, options, tmp_path):
    with pytest.raises(ValueError):
        bagh.solve(len_choa, **options)
    assert not list(tmp_path.iterdir())


def test_a_win_too_long_for_a_byte_keeps_its_distance(fixtures):
    database = bagh.solve(bagh.Game(fixtures / "long-wins.json"), progress=False)
    longest = "XTXT/X[6]XX/XXXX/XG t @0 c0"
    assert database.value(longest) == ("goats", 258)
    assert database.values([longest])[1].tolist() == [258]
