import dataclasses

import pytest

from afterwit.llm import providers
from tests.llm.mock_model import serving


@pytest.fixture(params=["anthropic", "openai"])
def provider(request):
    return request.param


@pytest.fixture
def model(monkeypatch):
    monkeypatch.setattr(providers, "_quiet_until", {})  # a later server may get the same port
    with serving() as server:
        yield server


@pytest.fixture
def settings(settings, provider, model):
    return settings.model_copy(
        update={"llm": provider, "llm_url": model.url_for(provider), "llm_key": "made-up"}
    )


@pytest.fixture
def with_settings(runtime):
    return lambda **changes: dataclasses.replace(
        runtime, settings=runtime.settings.model_copy(update=changes)
    )
