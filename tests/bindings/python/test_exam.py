import pytest

import bagh


def first_move(position):
    return position.moves()[0]


def test_an_agent_is_marked_by_the_values_of_its_moves(database):
    asked = []

    def agent(position):
        asked.append(position)
        return first_move(position)

    exam = database.exam(agent, count=12, seed=1)
    kept = [
        database.value(position.after(first_move(position))).winner
        == database.value(position).winner
        for position in asked
    ]
    assert 0 < sum(kept) < 12
    assert (exam["player"], exam["positions"], exam["kept_result"]) == ("agent", 12, sum(kept))
    assert exam["by_phase"]["placing"]["positions"] == sum(each.shed > 0 for each in asked)
    assert set(exam) == set(bagh.Exam.__annotations__)

    def in_actions(position):
        return database.game.actions.index(first_move(position))

    assert database.exam(in_actions, 12, 1) == exam | {"player": "in_actions"}


def test_perfect_has_full_marks_by_its_name_or_as_a_player(database):
    for agent in "perfect", bagh.Player("perfect", database):
        exam = database.exam(agent, 12, 1)
        assert (exam["player"], exam["kept_kills"]) == ("perfect", 12)


def test_an_illegal_move_keeps_nothing_and_an_agent_s_own_error_is_raised(database):
    with pytest.warns(UserWarning, match="its move 'Z9' is illegal"):
        exam = database.exam(lambda _: "Z9", 12, 1)
    assert (exam["kept_result"], exam["forfeits"]["illegal_move"]) == (0, 12)
    with pytest.raises(ZeroDivisionError):
        database.exam(lambda _: 1 / 0, 12, 1)


@pytest.mark.parametrize(
    ("agent", "count", "words"),
    [
        (lambda _: None, 12, "not None"),
        (7, 12, "a function or a level"),
        ("master", 12, "none of the levels"),
        (first_move, 0, "from 1 to"),
    ],
)
def test_a_bad_argument_is_named(database, agent, count, words):
    with pytest.raises(bagh.InputError, match=words):
        database.exam(agent, count, 1)
