"""Piles, goats at the start, tigers first and compulsory kills. Values are a separate solver's."""

import pickle

import numpy as np
import pytest

import bagh


@pytest.fixture(scope="module")
def piles(fixtures):
    return bagh.Game(fixtures / "small-piles.json")


@pytest.fixture(scope="module")
def compulsory(fixtures):
    return bagh.Game(fixtures / "small-compulsory.json")


def test_each_rule_is_a_property_that_cannot_be_changed(piles, compulsory, len_choa):
    def rules(game):
        return game.goats_start, game.first, game.kills_compulsory

    piles.goats_start["A2"] = 1
    assert rules(piles) == ({"A2": 4, "C3": 3}, "goats", False)
    assert rules(compulsory) == ({"B3": 1, "B4": 1}, "tigers", True)
    assert rules(len_choa) == ({}, "goats", False)
    with pytest.raises(AttributeError):
        piles.first = "tigers"


def test_keywords_change_the_rules_all_at_once():
    game = bagh.Game(
        "bagh-chal",
        tigers=("C1", "C5"),
        goats=19,
        captures_to_win=13,
        goats_start={"B2": 5, "D2": 5, "B4": np.int64(5), "D4": 4},
    )
    assert str(game.position()) == "XXTXX/X[5]X[5]X/XXXXX/X[5]X[4]X/XXTXX g @0 c0"
    assert bagh.Game("bagh-batti", goats_start={}).position().shed == 20


def test_a_changed_game_comes_back_from_its_repr_and_its_pickle(len_choa):
    game = bagh.Game("len-choa", goats_start={"B3": 1}, first="tigers", kills_compulsory=True)
    text = "Game('len-choa', goats_start={'B3': 1}, first='tigers', kills_compulsory=True)"
    assert repr(game) == text
    assert str(game.position()) == "T/XXX/XGX/XXX t @5 c0"
    assert pickle.loads(pickle.dumps(game)) == game
    assert bagh.Game("len-choa", kills_compulsory=True) != len_choa


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"goats_start": {"B2": 5}}, "empty shed"),
        ({"goats_start": {"A1": 1}}, "both a tiger and a goat"),
        ({"goats_start": {"Z9": 1}}, "Z9"),
        ({"goats_start": {"B2"}}, "no game file can hold"),
        ({"first": "lions"}, "lions"),
        ({"first": "tigers", "opening_goats": 2}, "opening goats must be 1"),
        ({"kills_compulsory": "no"}, "true or false"),
    ],
)
def test_rules_that_do_not_fit_are_refused_with_the_cause(rules, cause):
    with pytest.raises(ValueError, match=cause):
        bagh.Game("len-choa", **rules)


def test_a_step_and_a_kill_each_take_one_goat_off_a_pile():
    position = bagh.Game("sher-bakar-piles").position().after("B2B1", "C1E3")
    assert position.heights == {"B1": 1, "B2": 4, "D2": 4, "B4": 5, "D4": 4}
    assert position.goats == tuple(position.heights)
    assert position.killed == 1


def test_positions_that_differ_only_in_their_piles_stay_apart(piles):
    texts = ["XTX/[4]XX/XX[3]/XXX g @0 c0", "XTX/[3]XX/XX[4]/XXX g @0 c0"]
    positions = [piles.position(text) for text in texts]
    assert len(set(positions)) == 2
    assert [str(each) for each in pickle.loads(pickle.dumps(positions))] == texts
    assert bagh.from_planes(piles, bagh.to_planes(piles, positions)) == positions


@pytest.mark.parametrize(
    ("point", "height", "code"),
    [(3, 5, "pile-too-tall"), (3, 36, "plane-too-high"), (0, 2, "pile-out-of-place")],
)
def test_the_plane_of_the_goats_holds_heights_and_wrong_ones_are_refused(
    piles, point, height, code
):
    planes = bagh.to_planes(piles, ["start"])
    assert planes[0, 1].tolist() == [0, 0, 0, 4, 0, 0, 0, 0, 3, 0, 0, 0]
    planes[0, 1, point] = height
    with pytest.raises(bagh.InputError) as raised:
        bagh.from_planes(piles, planes)
    assert raised.value.facts["cause"].code == code


def test_a_game_with_piles_is_solved_and_labelled_from_texts_and_from_planes(piles):
    database = bagh.solve(piles, progress=False)
    texts = ["start", "XXX/GGG/GG[2]/XTX t @0 c0", "GGG/XTG/GXX/GXG t @0 c0"]
    for batch in texts, bagh.to_planes(piles, texts):
        assert [each.tolist() for each in database.values(batch)] == [[-1] * 3, [15, 4, 10]]


def test_a_kill_that_is_compulsory_is_the_only_move_and_the_values_know_it(compulsory):
    position = compulsory.position().after("A1A2", "A3")
    assert position.moves() == ["A2A4(A3)"]
    with pytest.raises(bagh.InputError) as raised:
        position.after("A2A1")
    assert raised.value.code == "kill-is-compulsory"
    assert bagh.solve(compulsory, progress=False).value("start") == ("goats", 28)


def test_under_the_ban_a_side_whose_every_move_repeats_loses(len_choa):
    start = len_choa.position("X/GGG/GXX/XTX g @0 c2")
    moves = ["C2C3", "B4A4", "C3C2"]
    assert bagh.LiveGame(start, moves).moves() == ["A4B4"]
    live = pickle.loads(pickle.dumps(bagh.LiveGame(start, moves, repetition="ban")))
    assert (live.repetition, live.winner, live.moves()) == ("ban", "goats", [])
    assert '[Repetition "ban"]' in live.record()
    with pytest.raises(ValueError, match="never"):
        bagh.LiveGame(start, repetition="never")
