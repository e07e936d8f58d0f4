import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import bagh


def episode(env, seed):
    """Random moves to the end. Returns the last reward."""
    env.action_space.seed(seed)
    planes, info = env.reset(seed=seed)
    ended = False
    while not ended:
        assert planes in env.observation_space
        assert bagh.from_planes(env.game, [planes]) == [env.live.position]
        assert np.array_equal(info["action_mask"], env.action_masks())
        action = env.action_space.sample(info["action_mask"])
        planes, reward, ended, _, info = env.step(action)
        assert not info["illegal"]
        assert ended or reward == 0
    return reward


@pytest.mark.parametrize("game", bagh.games())
def test_every_game_passes_gymnasium_s_checker(game):
    check_env(bagh.env(game))
    check_env(bagh.env(game, "tigers", "beginner", repetition="ban"))


def test_one_with_a_database_passes_it_too(database):
    check_env(bagh.env(database.game, opponent="perfect", database=database))


def test_a_seed_repeats_an_episode_and_the_next_one_differs():
    env = bagh.env("bagh-chal", side="goats", opponent="random")
    games = []
    for seed in 1, 1, 2:
        episode(env, seed)
        games.append(env.live.played)
    assert games[0] == games[1] != games[2]


def test_the_tigers_first_move_comes_after_the_whole_opening():
    _, info = bagh.env("bagh-bakri", "tigers", "novice").reset(seed=0)
    assert info["to_move"] == "tigers"
    env = bagh.env("bagh-bakri", "goats", "novice")
    env.reset(seed=0)
    assert env.step(1)[4]["to_move"] == "goats"
    assert env.live.played == ["B1"]


def test_the_reward_is_the_agent_s_or_else_the_mover_s(database):
    game = database.game
    assert episode(bagh.env(game, "tigers", "perfect", database=database), 0) == -1
    last_kill = {"position": "T/GXX/XXX/XXX t @3 c2"}
    for side, reward in (None, 1), ("tigers", 1), ("goats", -1):
        env = bagh.env(game, side)
        env.reset(options=last_kill)
        assert env.step(game.actions.index("A1A3(A2)"))[1:3] == (reward, True)


def test_a_third_repetition_draws_and_the_ban_masks_the_second(len_choa):
    shuffle = [len_choa.actions.index(move) for move in ["A2A1", "B4C4", "A1A2", "C4B4"]]
    start = {"position": "X/TGX/GGG/GGX t @0 c0"}
    env = bagh.env(len_choa)
    env.reset(options=start)
    assert [env.step(action)[1:3] for action in shuffle * 2] == [(0, False)] * 7 + [(0, True)]
    env = bagh.env(len_choa, repetition="ban")
    env.reset(options=start)
    masks = [env.step(action)[4]["action_mask"] for action in shuffle[:3]]
    assert masks[-1][shuffle[3]] == 0


def test_a_step_gives_its_regret(database):
    # The manual's position, in which only C2C3 wins, and the others draw.
    env = bagh.env(database.game, database=database)
    for move, regret in ("C2C3", 0), ("A3A4", 1):
        env.reset(options={"position": "T/GGG/GGX/XXX g @0 c1"})
        assert env.step(database.game.actions.index(move))[4]["regret"] == regret


def test_a_function_can_be_the_opponent(len_choa):
    env = bagh.env(len_choa, "tigers", lambda position: position.moves()[-1])
    env.reset()
    assert env.live.played == ["C4"]


def test_an_action_that_is_not_allowed_loses(len_choa):
    env = bagh.env(len_choa, opponent="random")
    env.reset(seed=0)
    _, reward, ended, _, info = env.step(0)
    assert (reward, ended, info["illegal"]) == (-1, True, True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(1)


def test_bad_arguments_are_refused_at_once(len_choa, database):
    for arguments in {"side": "lions"}, {"opponent": "master"}, {"opponent": 3}:
        with pytest.raises(bagh.InputError):
            bagh.env(len_choa, **arguments)
    with pytest.raises(bagh.InputError, match="len-choa"):
        bagh.env("bagh-chal", database=database)
    with pytest.raises(bagh.NotSolvedError):
        bagh.env(len_choa, opponent="perfect")


def test_only_the_environment_needs_gymnasium():
    program = (
        "import sys; sys.modules['gymnasium'] = None; import bagh;"
        "print(len(bagh.Batch(bagh.Game(), 2))); bagh.env('len-choa')"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert run.stdout == "2\n"
    assert "pip install gymnasium" in run.stderr
