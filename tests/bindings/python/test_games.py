import copy
import pickle
from xml.etree import ElementTree

import pytest

import bagh


def count_sequences(position, plies):
    moves = position.moves()
    if plies == 1:
        return len(moves)
    return sum(count_sequences(position.after(move), plies - 1) for move in moves)


@pytest.mark.parametrize(("name", "count"), [("bagh-chal", 5052), ("aadu-puli-aatam", 2286)])
def test_move_sequences_number_what_other_programs_count(name, count):
    assert count_sequences(bagh.Game(name).position(), 3) == count


def test_a_position_tells_where_everything_is():
    position = bagh.Game("bagh-chal").position("start").after("B1", "A1C1")
    assert str(position) == "XXTXT/XXXXX/XXXXX/XXXXX/TXXXT g @19 c1"
    assert (position.to_move, position.shed, position.killed) == ("goats", 19, 1)
    assert position.after("c3").goats == ("C3",)
    assert position.tigers == ("C1", "E1", "A5", "E5")
    assert (position.is_over, position.winner) == (False, None)


def test_a_finished_position_has_a_winner_and_no_moves(len_choa):
    trapped = len_choa.position("T/GGG/GGG/XXX t @0 c0")
    assert (trapped.is_over, trapped.winner, trapped.moves()) == (True, "goats", [])


def test_positions_are_equal_however_they_were_reached_but_only_in_one_game():
    game = bagh.Game("bagh-bakri")
    one, other = game.position().after("B2", "C3"), bagh.Game().position().after("C3", "B2")
    assert len({one, other, game.position(str(one))}) == 1
    assert one != game.position().after("B2", "C2")
    assert one != str(one)
    assert game.position() != bagh.Game("bagh-chal").position()


def test_games_and_positions_cannot_be_changed(len_choa):
    position = len_choa.position()
    position.after("B2")
    for thing, name in (position, "shed"), (position, "game"), (len_choa, "goats"):
        with pytest.raises(AttributeError):
            setattr(thing, name, getattr(thing, name))
    assert str(position) == "T/XXX/XXX/XXX g @6 c0"


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_a_pickle_holds_its_game_once_and_outlives_the_game_file(protocol, fixtures, tmp_path):
    file = tmp_path / "mine.json"
    file.write_bytes((fixtures / "star.json").read_bytes())
    start = bagh.Game(file, goats=5).position()
    positions = [start.after(move) for move in start.moves()]
    pickled = pickle.dumps(positions, protocol)
    file.unlink()
    assert pickled.count(b"captures_to_win") == 1
    assert set(pickle.loads(pickled)) == set(positions)


def test_every_built_in_game_equals_its_copy():
    assert bagh.games()[:2] == ["bagh-bakri", "bagh-chal"]
    for game in map(bagh.Game, bagh.games()):
        assert {copy.deepcopy(game), bagh.Game(game.to_dict())} == {game}


def test_keywords_change_the_rules():
    game = bagh.Game("Bagh Chal", goats=18, captures_to_win=3, opening_goats=2)
    assert (game.name, game.goats, game.captures_to_win) == ("bagh-chal", 18, 3)
    assert str(game.position().after("C3")).endswith(" g @17 c0")
    assert repr(game) == "Game('bagh-chal', goats=18, captures_to_win=3, opening_goats=2)"


@pytest.mark.parametrize(
    ("source", "rules", "code"),
    [
        ("chess", {}, "unknown-game"),
        ("missing.json", {}, "cannot-read"),
        ("len-choa", {"goats": 10}, "too-many-pieces"),
        ("len-choa", {"goats": 2**40}, "bad-whole-number"),
        ("len-choa", {"goats": 4.5}, "bad-whole-number"),
        ("len-choa", {"kills": 2}, "unknown-rule-keyword"),
    ],
)
def test_a_bad_game_is_a_value_error_with_a_code(source, rules, code):
    with pytest.raises(ValueError) as raised:
        bagh.Game(source, **rules)
    assert raised.value.code == code


@pytest.mark.parametrize("text", ["", "junk", "\0", "\udcff", "T/TXX/XXX/XXX g @6", "A1"])
def test_bad_text_is_a_value_error_as_a_position_and_as_a_move(len_choa, text):
    with pytest.raises(ValueError):
        len_choa.position(text)
    with pytest.raises(ValueError):
        len_choa.position().after(text)


def test_an_error_keeps_its_facts_on_the_way_to_another_process(len_choa):
    with pytest.raises(bagh.InputError) as raised:
        len_choa.position().after("A1")
    error = pickle.loads(pickle.dumps(raised.value))
    assert (type(error), str(error)) == (bagh.InputError, str(raised.value))
    assert (error.code, error.facts["point"]) == (raised.value.code, "A1")


def test_a_position_draws_itself(len_choa):
    start = len_choa.position()
    assert ElementTree.fromstring(start._repr_svg_()).tag.endswith("svg")
    assert start.after("B2")._repr_svg_() != start._repr_svg_()
