from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import bagh


def random_actions(masks, random):
    return (random.random(masks.shape) + masks).argmax(axis=1)


def moves_of(game, mask):
    return {game.actions[action] for action in np.flatnonzero(mask)}


@pytest.mark.parametrize("repetition", ["draw", "ban"])
@pytest.mark.parametrize("name", ["len-choa", "bagh-bakri", "sher-bakar-piles"])
def test_a_batch_plays_as_live_games_do(name, repetition):
    game = bagh.Game(name)
    random = np.random.default_rng(1)
    batch = bagh.Batch(game, 6, repetition)
    lives = [bagh.LiveGame(game.position(), repetition=repetition) for _ in range(len(batch))]
    for _ in range(150):
        assert bagh.from_planes(game, batch.planes()) == [live.position for live in lives]
        masks = batch.action_masks()
        assert [moves_of(game, mask) for mask in masks] == [set(live.moves()) for live in lives]
        actions = random_actions(masks, random)
        batch.step(actions)
        for live, action in zip(lives, actions, strict=True):
            if not live.is_over:
                live.play(game.actions[action])
    assert batch.is_over.any()
    assert batch.is_over.tolist() == [live.is_over for live in lives]
    signs = {"tigers": 1, "goats": -1}
    assert batch.winners.tolist() == [signs.get(live.winner, 0) for live in lives]


def test_a_batch_goes_back_to_its_own_starts(len_choa):
    starts = bagh.to_planes(len_choa, ["start", "T/GGG/GGX/XXX g @0 c1"])
    batch = bagh.Batch(len_choa, starts)
    batch.step(batch.action_masks().argmax(axis=1))
    batch.reset([False, True])
    assert [np.array_equal(a, b) for a, b in zip(batch.planes(), starts, strict=True)] == [0, 1]
    batch.reset()
    assert np.array_equal(batch.planes(), starts)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda batch: batch.step([1, 0]), "at index 1: .*A1"),
        (lambda batch: batch.step([1, 99]), "not 99"),
        (lambda batch: batch.step([1]), r"shape \(1,\), not \(2,\)"),
        (lambda batch: batch.step([1.5, 2]), "whole numbers"),
        (lambda batch: batch.reset([0, 1]), "bool"),
        (lambda batch: bagh.Batch(batch.game, 0), "from 1 to"),
        (lambda batch: bagh.Batch(batch.game, "start"), "not one text"),
        (lambda batch: bagh.Batch(batch.game, 2, "never"), "draw or ban"),
        (lambda batch: bagh.symmetries(batch.game)[1].actions([-1]), "not -1"),
        (lambda batch: bagh.symmetries(batch.game)[1].masks(batch.planes()), "shape"),
    ],
)
def test_a_bad_argument_is_named_and_changes_nothing(len_choa, call, words):
    batch = bagh.Batch(len_choa, 2)
    with pytest.raises(bagh.InputError, match=words):
        call(batch)
    assert bagh.from_planes(len_choa, batch.planes()) == [len_choa.position()] * 2


def test_threads_that_share_a_batch_see_only_whole_steps(len_choa):
    batch = bagh.Batch(len_choa, 2000)

    def play():
        for _ in range(20):
            batch.step(np.ones(len(batch), int))
            batch.reset()

    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(play)
        for _ in range(20):
            planes = batch.planes()
            assert (planes == planes[0]).all()
        playing.result()


@pytest.mark.parametrize(("name", "count"), [("bagh-chal", 8), ("aadu-puli-aatam", 2)])
def test_turned_games_take_the_turned_actions(name, count):
    game = bagh.Game(name)
    random = np.random.default_rng(2)
    batch = bagh.Batch(game, 20)
    for _ in range(15):
        batch.step(random_actions(batch.action_masks(), random))
    planes, masks = batch.planes(), batch.action_masks()
    actions = random_actions(masks, random)
    batch.step(actions)

    symmetries = bagh.symmetries(game)
    assert len({symmetry.planes(planes).tobytes() for symmetry in symmetries}) == count
    for symmetry in symmetries:
        turned = bagh.Batch(game, symmetry.planes(planes))
        assert np.array_equal(turned.action_masks(), symmetry.masks(masks))
        turned.step(symmetry.actions(actions))
        assert np.array_equal(turned.planes(), symmetry.planes(batch.planes()))


def test_a_grid_turns_as_numpy_turns_it():
    game = bagh.Game("bagh-chal")
    planes = bagh.to_planes(game, [game.position().after("B1")]).reshape(1, 5, 5, 5) / 1
    turned = [symmetry.planes(planes) for symmetry in bagh.symmetries(game)]
    assert np.array_equal(turned[0], planes)
    assert any(np.array_equal(each, np.rot90(planes, axes=(2, 3))) for each in turned)


def test_the_best_moves_are_those_with_the_position_s_value(star, star_positions, tmp_path):
    db = bagh.solve(star, tmp_path, progress=False)
    positions = star_positions[::5]
    masks = db.best_moves(bagh.to_planes(star, positions))
    for position, mask in zip(positions, masks, strict=True):
        value = db.value(position), db.forced_kills([position])[0]
        assert moves_of(star, mask) == {
            move
            for move, rated in db.move_values(position).items()
            if (rated, db.forced_kills([position.after(move)])[0]) == value
        }
