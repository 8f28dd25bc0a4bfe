import pytest

from game.engine.setup import Player
from game.modes.players import save_person
from game.storage.store import Store


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "home")


@pytest.fixture
def zoe(store):
    return save_person(store, Player("Zoé", face="owl", accent="pink"))


@pytest.fixture
def sam(store):
    return save_person(store, Player("Sam", face="bear", accent="slate"))
