"""What the tests of the installed package share. None of them touches the user's databases."""

from pathlib import Path

import pytest

import bagh


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BAGH_DB", str(tmp_path / "default"))


@pytest.fixture(scope="session")
def fixtures():
    return Path(__file__).parents[2] / "fixtures"


@pytest.fixture(scope="session")
def len_choa():
    return bagh.Game("len-choa")


@pytest.fixture(scope="session")
def database(len_choa, tmp_path_factory):
    return bagh.solve(len_choa, tmp_path_factory.mktemp("databases"), progress=False)


@pytest.fixture(scope="session")
def star(fixtures):
    return bagh.Game(fixtures / "star.json")


@pytest.fixture(scope="session")
def star_positions(star):
    """Every position that play can reach."""
    found = [star.position()]
    seen = set(found)
    for position in found:
        fresh = [after for after in map(position.after, position.moves()) if after not in seen]
        seen.update(fresh)
        found += fresh
    return found
