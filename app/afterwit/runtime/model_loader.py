"""Loads the store's model in the background, and follows the store when a reindex changes it."""

from __future__ import annotations

import logging
import threading
import time
from dataclasses import dataclass

from afterwit.child_process import run_in_child
from afterwit.embedding import hub
from afterwit.embedding.embedder import Embedder
from afterwit.embedding.loader import Loading, Stage, get_cache_folder
from afterwit.errors import Unavailable
from afterwit.runtime import model_registry
from afterwit.runtime.model_registry import ActiveModel, render_reindex_command
from afterwit.runtime.next_model import NextModel, explain_failure
from afterwit.settings import DEFAULT_MODEL, FALLBACK_MODEL, Settings
from afterwit.store.database import Database
from afterwit.store.runtime import models

log = logging.getLogger(__name__)

_WRITER_WAIT_SECONDS = 20.0
_RECORD_IS_FRESH = 1.0
_FIRST_RETRY = 2.0
_LAST_RETRY = 300.0
_ASK_HUB_EVERY = 24 * 3600.0


@dataclass(frozen=True)
class ModelStatus:
    """The state of the embedding model, as `status` shows it."""

    model: str
    dimensions: int | None
    model_ready: bool
    model_state: Stage
    model_backend: str = ""
    downloaded_bytes: int = 0
    download_bytes: int = 0  # 0: not known
    notice: str = ""  # what the user should know, though all works
    model_error: str = ""  # why the last attempt to load failed
    reindexing_to: str | None = None


class Models:
    """The store's embedding model in this process, which a background thread keeps loaded."""

    def __init__(self, settings: Settings, database: Database, *, load_after: float = 0) -> None:
        self._load_after = load_after
        self._settings = settings
        self._database = database
        self._configured = (
            hub.normalise_name(settings.model, bool(settings.embedding_url)) if settings.model else None
        )
        self._active: ActiveModel | None = None
        self._next_model: NextModel | None = None
        self._loading: Loading | None = None
        self._error = ""
        self._default_is_available = False
        self._records = models.ModelRecords()
        self._read_at = 0.0
        self._read_lock = threading.Lock()
        self._changed = threading.Condition()
        self._wake = threading.Event()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._keep_loaded, name="model", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._wake.set()
        if self._thread.is_alive():
            self._thread.join(2)
        if self._active:
            self._active.embedder.release_if_idle(0)

    @property
    def stopping(self) -> bool:
        return self._stopping.is_set()

    def current(self, wait: float = 0) -> ActiveModel | None:
        """Return the store's model, or None if it has not loaded within `wait` seconds."""
        if time.monotonic() - self._read_at > _RECORD_IS_FRESH and not self._read_lock.locked():
            self._read_at = time.monotonic()
            try:
                self.sync_with_store()
            except Unavailable:
                log.debug("the record of the model could not be read; going on with the loaded one")
        with self._changed:
            return self._changed.wait_for(lambda: self._active, wait)

    def wait_for_writing(self) -> ActiveModel | None:
        """Return the store's model for a write, waiting a while if it is loading or converting.

        Dedup needs a vector, so a short wait is worth it. A download or a failure gives None at once.
        """
        deadline = time.monotonic() + _WRITER_WAIT_SECONDS
        active = self.current()
        while not active and self._get_stage() in (Stage.STARTING, Stage.LOADING, Stage.CONVERTING):
            if time.monotonic() > deadline or self._stopping.is_set() or not self._thread.is_alive():
                break
            active = self.current(wait=0.1)
        return active

    def describe(self) -> ModelStatus:
        """Return the model's name, state and progress, with any notice or error for the user."""
        active, loading, records = self.current(), self._loading, self._records
        target = records.next.space.model if records.next and not records.next.failure else None
        if active:
            space, backend, notice = active.space, active.embedder.backend, self._build_notice(active)
            return ModelStatus(
                space.model, space.dimensions, True, Stage.READY, backend, notice=notice, reindexing_to=target
            )
        stored = records.active.space if records.active else None
        expected = stored.model if stored else self._configured or DEFAULT_MODEL
        name = loading.name if loading else expected
        return ModelStatus(
            name,
            stored.dimensions if stored and stored.model == name else None,
            False,
            self._get_stage(),
            downloaded_bytes=loading.downloaded_bytes if loading else 0,
            download_bytes=loading.download_bytes if loading else 0,
            notice=self._explain_choice(name),
            model_error=self._error,
            reindexing_to=target,
        )

    def load_next(self, record: models.ModelRecord) -> NextModel:
        """Return the loader of a reindex's target model, starting it unless that has been done."""
        with self._changed:
            if not self._next_model or self._next_model.space_id != record.space.id:
                loading = Loading(record.space.model, self._settings, self._stopping)
                self._next_model = NextModel(self._database, record, loading)
            return self._next_model

    def sync_with_store(self) -> models.ModelRecords:
        """Read and return the store's model records, and switch models if a reindex has changed them."""
        with self._read_lock:
            with self._database.autocommit() as tx:
                records = models.get_records(tx)
            with self._changed:
                before, self._records, self._read_at = self._records.active, records, time.monotonic()
                if _get_space_id(before) != _get_space_id(records.active) and (before or self._next_model):
                    self._switch_to(records.active)
                if not records.next or records.next.failure:
                    self._next_model = None
                elif records.next.fingerprint:
                    # Loaded ahead, so that the switch leaves no gap on any replica.
                    self.load_next(records.next)
        return records

    def _switch_to(self, record: models.ModelRecord | None) -> None:
        """Use the record's model if it was loaded ahead; else leave it to the background thread to load."""
        next_model = self._next_model
        loaded = next_model.get_if_loaded() if next_model else None
        self._active = loaded if loaded and loaded.space.id == _get_space_id(record) else None
        self._loading, self._error = None, ""
        self._changed.notify_all()
        self._wake.set()

    def _keep_loaded(self) -> None:
        """Load the store's model whenever it is missing, retrying with back-off, until the service stops."""
        retry, may_choose = _FIRST_RETRY, True
        self._stopping.wait(self._load_after)
        while not self._stopping.is_set():
            self._wake.clear()
            try:
                self.sync_with_store()
                if not self._active:
                    self._activate(*(self._choose_and_load() if may_choose else self._load_recorded()))
                retry, may_choose = _FIRST_RETRY, False
                pause = self._look_for_default()
            except Exception as error:  # noqa: BLE001  The thread's outermost frame; status shows it.
                name = self._loading.name if self._loading else "the model"
                self._error = explain_failure(name, error).message
                log.warning("%s; trying again in %d s", self._error, retry)
                pause, retry = retry, min(retry * 2, _LAST_RETRY)
            self._wake.wait(pause)

    def _choose_and_load(self) -> tuple[models.ModelRecord, Embedder]:
        """Load the model to start with: the store's if it is in use, else the named one or the default.

        If the default cannot be downloaded, the fallback model is used.
        """
        stored = self._records.active
        if stored and self._configured in (None, stored.space.model):
            return self._load_recorded()
        if stored:
            with self._database.transaction() as tx:
                in_use = model_registry.has_vectors(tx, stored.space)
            if in_use:
                return self._load_recorded()
        fallback_for = None
        try:
            embedder = self._load(self._configured or DEFAULT_MODEL)
        except hub.NotDownloaded as error:
            if self._configured or self._stopping.is_set():
                raise
            log.warning("%s; using %s", error.message, FALLBACK_MODEL)
            embedder, fallback_for = self._load(FALLBACK_MODEL), DEFAULT_MODEL
        record = model_registry.adopt(self._database, embedder, fallback_for)
        return record, embedder if record.space.model == embedder.name else self._load(record.space.model)

    def _load_recorded(self) -> tuple[models.ModelRecord, Embedder]:
        """Load the model that the store records, or choose one if it records none."""
        stored = self._records.active
        if stored is None:
            return self._choose_and_load()
        embedder = self._load(stored.space.model)
        if model_registry.is_same_model(stored, embedder):
            return stored, embedder
        return model_registry.adopt(self._database, embedder), embedder

    def _load(self, name: str) -> Embedder:
        self._loading = Loading(name, self._settings, self._stopping)
        return self._loading.run()

    def _activate(self, record: models.ModelRecord, embedder: Embedder) -> None:
        """Put a loaded model into use unless the store has moved on, and queue any missing vectors."""
        active = model_registry.bind(self._database, record, embedder, get_cache_folder(self._settings))
        with self._database.transaction() as tx:
            model_registry.queue_missing_vectors(tx, active.space)
            if record.fallback_for and self._configured == record.space.model:
                models.clear_fallback(tx, active.space)
        self.sync_with_store()
        with self._changed:
            if _get_space_id(self._records.active) == active.space.id:
                self._active, self._loading, self._error = active, None, ""
                self._changed.notify_all()
                log.info("%s is ready on %s", embedder.name, embedder.backend)
            else:
                self._wake.set()
        self._database.work_queued.set()

    def _look_for_default(self) -> float | None:
        """Check whether the default model is available while the fallback is in use.

        Returns the seconds until the next check, or None if none is needed.
        """
        stored = self._records.active
        if not stored or not stored.fallback_for or self._configured or self._settings.embedding_url:
            return None
        self._default_is_available = run_in_child(hub.is_available, stored.fallback_for)
        return None if self._default_is_available else _ASK_HUB_EVERY

    def _get_stage(self) -> Stage:
        loading = self._loading
        if loading and loading.stage in (Stage.DOWNLOADING, Stage.CONVERTING):
            return loading.stage
        if self._error:
            return Stage.FAILED
        return Stage.LOADING if loading else Stage.STARTING

    def _build_notice(self, active: ActiveModel) -> str:
        """Return all that the user should know about the working model, as one text."""
        target = self._records.next
        notices = [self._explain_choice(active.space.model), active.embedder.notice]
        threshold, highest = self._settings.dedup_threshold, active.calibration.closest_strangers
        if highest >= threshold:
            notices.append(
                f"With this model unrelated memories score up to {highest:.2f}, so deduplication at "
                f"{threshold} will merge some; consider AFTERWIT_DEDUP_THRESHOLD={(1 + highest) / 2:.2f}."
            )
        if outage := active.embedder.outage:
            notices.append(f"Only keywords are searched for now: {outage}.")
        if target and target.failure and target.space.dimensions:
            notices.append(
                f"A reindex stopped: {target.failure}. Resume it with `afterwit reindex`, "
                f"or drop it with {render_reindex_command(active.space.model)}."
            )
        return " ".join(filter(None, notices))

    def _explain_choice(self, name: str) -> str:
        """Return why the model in use is not the configured or default one, or else an empty string."""
        stored = self._records.active
        if self._configured and self._configured != name:
            return (
                f"AFTERWIT_MODEL (or `model` in config.toml) names {self._configured}, but the store's "
                f"vectors are those of {name}, which stays in use. "
                f"Run {render_reindex_command(self._configured)} to change the store, or remove the setting."
            )
        wanted = stored.fallback_for if stored else None
        if not stored and name == FALLBACK_MODEL:
            wanted = DEFAULT_MODEL
        if not wanted or self._configured:
            return ""
        if self._default_is_available:
            return (
                f"{name} stands in for {wanted}, which can now be had: run {render_reindex_command(wanted)}."
            )
        return f"{wanted} could not be downloaded, so {name} is used instead."


def _get_space_id(record: models.ModelRecord | None) -> int | None:
    return record.space.id if record else None
