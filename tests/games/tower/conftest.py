import pytest

from tools.bench.tower_cheats import fresh_rig


@pytest.fixture
def rig():
    rig = fresh_rig(3)
    yield rig
    rig.close()
