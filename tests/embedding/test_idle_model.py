"""An idle service lets go of its model, and has it back when it is needed."""

import gc

import psutil
import pytest

from afterwit.embedding.loader import Loading
from afterwit.server.job_handlers import release_idle_model
from tests.support.processes import wait_until
from tests.support.service import told

JEST = "Jest needs the flag --runInBand here, or the workers fight over one database."


def model_processes():
    children = (child for child in psutil.Process().children() if child.status() != psutil.STATUS_ZOMBIE)
    return {child for child in children if "afterwit.embedding.model_process" in child.cmdline()}


@pytest.mark.settings(model_idle_minutes=1e-6)
def test_the_model_is_released_triggers_do_not_need_it_and_a_start_brings_it_back(api):
    api.remember(JEST, triggers={"commands": ["yarn jest"]})
    api.settle()
    before = model_processes()
    release_idle_model(api.runtime)
    gone = wait_until(lambda: before - model_processes())
    assert len(gone) == 1
    assert JEST in told(api.agent().passes("yarn jest"))
    assert model_processes() == before - gone
    api.agent().start()
    assert len(model_processes()) == len(before)
    assert api.recall("parallel unit tests clash", mode="vector")[0]["content"] == JEST


def test_cached_vectors_are_dropped_only_when_idle_and_are_read_again(api):
    api.remember(JEST)
    cache = api.runtime.database.vector_cache
    for _ in range(2):
        assert api.recall("parallel unit tests clash", mode="vector")[0]["content"] == JEST
        assert not cache.clear_if_idle(600)
        assert cache.clear_if_idle(0) and not cache.clear_if_idle(0)


def test_a_model_in_use_is_kept(api):
    api.remember(JEST)
    assert not api.runtime.models.current().embedder.release_if_idle(600)


def test_a_models_process_that_was_killed_is_started_again_and_ends_with_its_embedder(settings, models):
    others = model_processes()
    embedder = Loading(settings.model, settings).run()
    (process,) = model_processes() - others
    process.kill()
    wait_until(lambda: embedder.embed_query("ports") is not None)
    (process,) = model_processes() - others
    embedder = None
    wait_until(lambda: gc.collect() is not None and not process.is_running())
