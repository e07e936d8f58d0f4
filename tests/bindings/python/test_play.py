import copy

import pytest

import bagh

SHUFFLE = ["A2A1", "B4C4", "A1A2", "C4B4"]


def play_out(live, tigers, goats):
    while not live.is_over:
        live.play((tigers if live.position.to_move == "tigers" else goats).choose(live))
    return live


def test_a_seed_gives_the_game_that_it_gives_everywhere(fixtures):
    line = (fixtures / "seeded-games.txt").read_text().splitlines()[1]
    name, _, _, level, seed, _, *moves = line.split()
    player = bagh.Player(level, seed=int(seed))
    live = bagh.LiveGame(bagh.Game(name).position())
    for _ in range(12):
        live.play(player.choose(live))
    assert live.played == moves[:12]


@pytest.mark.parametrize("level", bagh.levels())
def test_perfect_wins_a_won_game_against_every_level(database, level):
    tigers, goats = (bagh.Player(name, database, seed=3) for name in (level, "perfect"))
    live = play_out(bagh.LiveGame(database.game.position()), tigers, goats)
    assert (live.winner, live.ending) == ("goats", "the tigers are trapped")
    assert len(live.played) <= 13


def test_a_live_game_is_drawn_by_repetition_until_a_move_is_taken_back(len_choa):
    live = bagh.LiveGame(len_choa.position("X/TGX/GGG/GGX t @0 c0"), SHUFFLE * 2)
    assert (live.winner, live.position, live.position.is_over) == ("draw", live.start, False)
    with pytest.raises(bagh.InputError):
        live.play("A2A1")
    with pytest.raises(bagh.InputError):
        bagh.Player("club").choose(live)
    earlier = copy.copy(live)
    assert earlier.undo()
    assert (earlier.winner, earlier.ending, live.is_over) == (None, None, True)


def test_a_lost_player_takes_a_draw_that_only_the_history_shows(database):
    start = database.game.position("X/TGX/GGG/GGX t @0 c0").after("A2A1")
    live = bagh.LiveGame(start, (SHUFFLE[1:] + SHUFFLE + SHUFFLE)[:7])
    assert database.value(live.position).winner == "goats"
    for seed in range(5):
        assert bagh.Player("perfect", database, seed=seed).choose(live) == "A2A1"


def test_a_player_refuses_what_it_cannot_play(database):
    with pytest.raises(bagh.NotSolvedError):
        bagh.Player("perfect")
    with pytest.raises(bagh.InputError):
        bagh.Player("grandmaster")
    with pytest.raises(bagh.InputError):
        bagh.Player("club", seed=-1)
    with pytest.raises(bagh.InputError):
        bagh.Player("perfect", database).choose(bagh.Game("bagh-chal").position())
