import json
import pickle
import random
import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import bagh

SIGNS = {"tigers": 1, "draw": 0, "goats": -1}


@pytest.fixture(scope="module")
def star_values(star_positions):
    """Each position's value, by a plain solver that knows only the moves."""
    moves = {each: [each.after(move) for move in each.moves()] for each in star_positions}
    won = {each: (each.winner, 0) for each in star_positions if each.is_over}
    plies, found = 0, won
    while found:
        plies, found = plies + 1, {}
        for position in moves.keys() - won.keys():
            winners = [won[after][0] if after in won else None for after in moves[position]]
            if position.to_move in winners:
                found[position] = (position.to_move, plies)
            elif None not in winners:
                found[position] = (winners[0], plies)
        won |= found
    return {position: won.get(position, ("draw", None)) for position in star_positions}


@pytest.fixture(scope="module")
def star_database(star, tmp_path_factory):
    return bagh.solve(star, tmp_path_factory.mktemp("star"), progress=False)


def released_answer(fixtures, transcript, command):
    lines = (fixtures / "released" / transcript).read_text(errors="replace").splitlines()
    return json.loads(next(lines[i + 1] for i, line in enumerate(lines) if command in line))


def test_every_value_is_the_plain_solvers(star_database, star_values):
    assert {winner for winner, _ in star_values.values()} == SIGNS.keys()
    assert {position: star_database.value(position) for position in star_values} == star_values


def test_forced_kills_are_those_of_plain_sweeps(star_database, star_values):
    draws = [each for each, (winner, _) in star_values.items() if winner == "draw"]
    kills, before = {each: each.killed for each in draws}, None
    while kills != before:
        before = dict(kills)
        for each in draws:
            options = [kills[after] for after in map(each.after, each.moves()) if after in kills]
            kills[each] = max(options) if each.to_move == "tigers" else min(options)

    found = star_database.forced_kills(list(star_values))
    assert found.dtype == np.int8
    assert found.tolist() == [kills.get(each, -1) for each in star_values]
    assert set(found) == {-1, 0, 1}


def test_an_older_database_has_no_forced_kills_until_it_is_solved_again(star, fixtures, tmp_path):
    shutil.copytree(fixtures / "databases-2" / "distances", tmp_path / "old")
    with pytest.warns(UserWarning, match="is left as it is"):
        old = bagh.solve(star, tmp_path / "old", memory=1000, progress=False)
    assert not old.has_forced_kills
    with pytest.warns(UserWarning, match="bagh.solve adds them"):
        assert old.forced_kills(["start"]).tolist() == [-1]
    assert bagh.solve(star, tmp_path / "old", progress=False).has_forced_kills


def test_moves_and_the_best_line_are_those_of_the_released_command(database, fixtures):
    answer = released_answer(fixtures, "query.txt", "len-choa --moves B2 --json --line")
    value = database.value(answer["position"])
    assert (value.winner, value.plies) == ("goats", 22)
    assert list(database.move_values(answer["position"]).items()) == [
        (each["move"], (each["winner"], each["plies"])) for each in answer["moves"]
    ]
    assert database.best_line(answer["position"]) == answer["line"]


@pytest.mark.parametrize(
    "form",
    [
        lambda game, positions: positions,
        lambda game, positions: map(str, positions),
        lambda game, positions: [str(each) if each.killed else each for each in positions],
        lambda game, positions: np.array([str(each) for each in positions]),
        lambda game, positions: np.array(positions),
        lambda game, positions: bagh.to_planes(game, positions).astype(np.float32),
    ],
    ids=["positions", "texts", "mixed", "array of texts", "array of positions", "planes"],
)
def test_a_batch_is_labelled_in_its_own_order(star, star_database, star_values, form):
    positions = random.Random(1).choices(list(star_values), k=1000)
    winners, plies = star_database.values(form(star, positions), threads=3)
    expected = [star_values[position] for position in positions]
    assert winners.tolist() == [SIGNS[winner] for winner, _ in expected]
    assert plies.tolist() == [-1 if count is None else count for _, count in expected]


@pytest.mark.parametrize("batch", [[], np.array([]), np.empty((0, 5, 10))])
def test_an_empty_batch_gives_empty_arrays(database, batch):
    winners, plies = database.values(batch)
    assert (winners.shape, winners.dtype, plies.dtype) == ((0,), np.int8, np.int16)


@pytest.mark.parametrize("item", ["junk", None, 7, bagh.Game("len-choa", goats=5).position()])
def test_a_bad_item_of_a_batch_is_named_by_its_index(database, item):
    with pytest.raises(ValueError) as raised:
        database.values(["start", item, "start"])
    assert raised.value.facts["index"] == 1


@pytest.mark.parametrize("batch", ["start", None, bagh.Game("len-choa").position()])
def test_one_position_is_no_batch(database, batch):
    with pytest.raises(bagh.InputError):
        database.values(batch)


def test_threads_share_a_database_and_a_pickle_opens_it_again(star_database, star_values):
    again = pickle.loads(pickle.dumps(star_database))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(again.value, star_values)) == list(star_values.values())


def test_a_game_that_is_not_solved_says_so(len_choa):
    with pytest.raises(bagh.NotSolvedError) as raised:
        bagh.Database(len_choa)
    assert raised.value.code == "not-solved"


def test_damage_is_an_error_and_never_a_value(star, star_database, star_positions, tmp_path):
    copy = shutil.copytree(star_database.path, tmp_path / "copy")
    for table in copy.glob("*/tables/*.sst"):
        table.write_bytes(table.read_bytes()[:-100])
    with pytest.raises(bagh.DamageError):
        bagh.Database(star, copy).values(star_positions, threads=3)


def test_a_pack_names_its_game_and_has_distances_once_the_shed_is_empty(star_values, fixtures):
    pack = bagh.Database(path=fixtures / "star.baghpack")
    winners, plies = pack.values(star_values)
    assert (pack.game.name, pack.has_distances) == ("star", False)
    assert winners.tolist() == [SIGNS[winner] for winner, _ in star_values.values()]
    for (position, (_, expected)), found in zip(star_values.items(), plies, strict=True):
        last_placement = position.shed == 1 and position.to_move == "goats"
        is_known = expected is not None and (
            not position.shed or last_placement or position.is_over
        )
        assert found == (expected if is_known else -1)


def test_a_pack_that_cannot_be_used_says_why(star, len_choa, fixtures, tmp_path):
    (tmp_path / "cut").write_bytes((fixtures / "star.baghpack").read_bytes()[:-9])
    with pytest.raises(bagh.DamageError):
        bagh.Database(star, "cut")
    with pytest.raises(bagh.InputError):
        bagh.Database(star, fixtures / "star.json")
    with pytest.raises(bagh.MachineError):
        bagh.Database(len_choa, fixtures / "star.baghpack")
    with pytest.raises(bagh.MachineError):
        bagh.solve(star, "cut")
    with pytest.raises(bagh.InputError):
        bagh.solve(star, "new.baghpack")


def test_a_review_is_that_of_the_released_command(database, fixtures):
    moves = "A2A1 B4C4 A1A2 C4B4 A2A1 B4C4 A1A2 C4B4"
    released = released_answer(fixtures, "analysis.txt", moves)
    live = bagh.LiveGame(database.game.position(released["position"]), moves.split())
    review = database.review(live)
    assert review.keys() == bagh.Review.__annotations__.keys()
    assert review["moves"][0].keys() >= bagh.ReviewedMove.__required_keys__
    for key in "result", "ending", "deciding_ply":
        assert review[key] == released[key]
    for side in "tigers", "goats":
        assert review[side].items() >= released[side].items()


def test_a_record_that_disagrees_with_itself_gives_a_warning(database):
    with pytest.warns(UserWarning, match="record 1: .* Result tag says 'goats'"):
        assert database.review('[Result "1-0"] 1. B2 0-1')["result"] == "goats"


def test_a_file_has_a_review_for_each_record_and_a_text_holds_only_one(database, tmp_path):
    records = '[Event "a"]\n1. A4 A1A2\n\n[Event "b"]\n1. B2\n'
    (tmp_path / "games.txt").write_text(records)
    assert [len(review["moves"]) for review in database.review_file("games.txt")] == [2, 1]
    for text in records, "", "A4 A4", '[Game "bagh-chal"]\n1. C3':
        with pytest.raises(bagh.InputError):
            database.review(text)
