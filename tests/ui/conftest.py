import pytest

from tools.driver import Driver, desktop_app


@pytest.fixture
def driver(data_dir):
    with Driver(desktop_app((800, 480), data_dir)) as driver:
        yield driver
