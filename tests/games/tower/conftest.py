import pytest

from tools.bench.tower_cheats import fresh_table


@pytest.fixture
def table():
    table = fresh_table(3)
    yield table
    table.close()
