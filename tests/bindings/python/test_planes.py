import numpy as np
import pytest

import bagh

TEXT = "X/GXX/XTX/XXG t @2 c2"
PLANES = [
    [0, 0, 0, 0, 0, 1, 0, 0, 0, 0],
    [0, 1, 0, 0, 0, 0, 0, 0, 0, 1],
    [1] * 10,
    [2] * 10,
    [2] * 10,
]


def test_planes_are_the_tigers_the_goats_the_turn_the_shed_and_the_kills(len_choa):
    planes = bagh.to_planes(len_choa, [TEXT])
    assert (planes.dtype, planes.tolist()) == (np.uint8, [PLANES])
    assert planes.flags.writeable
    assert bagh.from_planes(len_choa, [PLANES]) == [len_choa.position(TEXT)]


def test_every_position_comes_back_from_any_kind_of_array(star, star_positions):
    planes = bagh.to_planes(star, star_positions)
    for array in planes.astype(np.float32), np.asfortranarray(planes), planes.reshape(-1, 5, 2, 5):
        assert bagh.from_planes(star, array) == star_positions
    assert bagh.from_planes(star, planes[::-2]) == star_positions[::-2]
    assert bagh.from_planes(star, bagh.to_planes(star, [])) == []


@pytest.mark.parametrize(
    ("where", "number", "code"),
    [
        ((0, 0), 1, "wrong-number-of-tigers"),
        ((1, 5), 1, "tiger-and-goat-on-point"),
        ((1, 1), 2, "plane-not-binary"),
        ((2,), 2, "plane-not-binary"),
        ((2, 4), 0, "plane-not-constant"),
        ((3,), 3, "goats-do-not-add-up"),
    ],
)
def test_planes_that_are_no_position_are_refused_with_their_index(len_choa, where, number, code):
    planes = np.array([PLANES] * 3)
    planes[2][where] = number
    with pytest.raises(ValueError) as raised:
        bagh.from_planes(len_choa, planes)
    assert (raised.value.facts["index"], raised.value.facts["cause"].code) == (2, code)


@pytest.mark.parametrize("number", [0.5, 256, -256, np.nan])
def test_numbers_are_never_rounded_or_wrapped(len_choa, number):
    planes = np.array([PLANES], float)
    planes[0, 0, 0] = number
    with pytest.raises(bagh.InputError):
        bagh.from_planes(len_choa, planes)


@pytest.mark.parametrize("planes", [PLANES, np.transpose([PLANES], (0, 2, 1)), 3, None])
def test_another_shape_is_refused(len_choa, planes):
    with pytest.raises(bagh.InputError) as raised:
        bagh.from_planes(len_choa, planes)
    assert raised.value.code == "planes-shape"
