import contextlib

import pytest
from huggingface_hub import constants

from afterwit.domain.identity import LOCAL_USER
from afterwit.runtime import model_loader as models_module
from afterwit.runtime.model_loader import Models
from afterwit.runtime.runtime import Runtime
from afterwit.settings import Settings
from afterwit.store import schema
from afterwit.store.database import Database
from tests.embedding.servers import Endpoint, Hub
from tests.support.models import build_wide_model
from tests.support.service import Api


@pytest.fixture
def embedder(models):
    return models.current().embedder


@pytest.fixture(scope="session")
def wide_model(tmp_path_factory):
    return build_wide_model(tmp_path_factory.mktemp("wide") / "módel 1024")


@pytest.fixture
def endpoint():
    with contextlib.closing(Endpoint()) as server:
        yield server


@pytest.fixture
def model_hub(models, monkeypatch, tmp_path):
    """An empty hub and an empty cache of it. MiniLM's converted copy is on disk already."""
    with contextlib.closing(Hub()) as server:
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, server.url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", server.url)
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        # For the child process in which the service asks the hub.
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setenv("HF_HUB_OFFLINE", "0")
        monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "hub"))
        yield server


@pytest.fixture
def start(database_url, tmp_path, monkeypatch):
    """Starts a replica on a store of this test's own, and returns its owner's client."""
    monkeypatch.setattr(models_module, "_FIRST_RETRY", 0.05)
    monkeypatch.setattr(models_module, "_RECORD_IS_FRESH", 0.0)
    schema.migrate(database_url)
    with contextlib.ExitStack() as stack:
        database = stack.enter_context(contextlib.closing(Database(database_url)))

        def start(model, *, ready=True, **more):
            settings = Settings(home=tmp_path, model=model, **more)
            models = Models(settings, database)
            models.start()
            stack.callback(models.stop)
            assert not ready or models.current(wait=500), models.describe()
            return stack.enter_context(Api(Runtime(settings, database, models), LOCAL_USER))

        yield start


@pytest.fixture
def start_toy(start, endpoint, tmp_path):
    """As `start`, with the endpoint's models, which load at once."""
    return lambda model, **more: start(
        model, embedding_url=endpoint.url, model_cache=tmp_path / "toys", **more
    )
