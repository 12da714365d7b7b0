import pytest

from tests.llm.mock_model import serving
from tests.support.redis_server import RedisServer
from tests.support.tools import require


@pytest.fixture
def model():
    with serving() as server:
        yield server


@pytest.fixture
def redis(tmp_path):
    with RedisServer(require("redis-server"), tmp_path) as server:
        yield server
