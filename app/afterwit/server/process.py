"""The service's process: it starts the parts, supervises the database, and stops or restarts."""

import dataclasses
import gc
import importlib
import logging
import os
import signal
import sys
import threading
import time
from contextlib import ExitStack, suppress
from types import FrameType
from typing import NoReturn

from afterwit import __version__
from afterwit.client.home import record_service
from afterwit.errors import AfterwitError, Conflict, Unavailable
from afterwit.server import control, environment, listener, logs, state, upgrades
from afterwit.server.postgres import backups
from afterwit.server.postgres.managed import ManagedServer
from afterwit.settings import Settings

log = logging.getLogger(__name__)

_STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP)
_POLL_SECONDS = 10
_POLL_SECONDS_DURING_UPGRADE = 1
_SECONDS_AFTER_A_FAILED_RESTART = 5
_SECONDS_BETWEEN_UPDATE_CHECKS = 6 * 3600
# Python's default lets a busy background thread hold up each step of a hook's answer for 5 ms.
_SWITCH_INTERVAL = 0.0005
_PARTS = "afterwit.server.parts"
_RESTARTED = "_AFTERWIT_RESTARTED"


class Stop(BaseException):
    """Raised in the main thread by a signal; not an Exception, so that no library swallows it."""


def serve(settings: Settings, *, background: bool) -> NoReturn:
    """Run the service until a signal stops it, then exit. After an upgrade, restart with the new code."""
    os.umask(0o077)
    sys.setswitchinterval(_SWITCH_INTERVAL)
    gc.disable()
    for number in _STOP_SIGNALS:
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
            signal.signal(number, _raise_stop)
    is_restart = bool(os.environ.pop(_RESTARTED, ""))
    upgraded = False
    # Other processes take the lock for an instant to test it, hence the timeout.
    with suppress(Stop), state.lock_file(settings.home / state.SERVICE_LOCK, timeout=1) as is_first:
        if not is_first:
            _refuse_unless_replica(settings)
        elif not background and not is_restart:
            control.mark_stopped(settings.home, False)
        if not (is_first and control.is_marked_stopped(settings.home)):
            logs.configure(settings.home, settings.log_format, to_file=is_first, to_stderr=not background)
            upgraded = _Service(settings, is_first).run()
    logging.shutdown()
    if upgraded:
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], {**os.environ, _RESTARTED: "1"})
    # A thread that is still loading or downloading the model would keep the process alive.
    os._exit(0)


class _Service:
    """One run of the service. Only a home folder's first one has the state file, hook socket and database."""

    def __init__(self, settings: Settings, is_first: bool) -> None:
        self._settings = settings
        self._is_first = is_first
        self._managed = None if settings.database_url else ManagedServer(settings.home, self._report)
        self._upgrades = upgrades.UpgradeWatch()
        self._state = state.State(
            os.getpid(),
            listener.build_local_url(settings),
            code=upgrades.fingerprint_code(),
            configuration=control.fingerprint_config(settings.home),
        )

    def run(self) -> bool:
        """Serve until a signal raises Stop. Return True after an upgrade, False if the home folder goes."""
        try:
            with ExitStack() as stack:
                stack.callback(log.info, "stopped")
                http = self._start(stack)
                stack.callback(self._report, "stopping", None)
                stack.callback(_ignore_stop_signals)
                return self._supervise(http)
        except AfterwitError as error:
            log.error("cannot serve: %s", error.message)
            self._publish(phase="failed", error=error.message, exit_code=error.exit_code)
            raise
        except Exception:
            log.exception("cannot serve")
            raise

    def _start(self, stack: ExitStack) -> threading.Thread:
        """Bind the port, start and migrate the database, and start the parts. Return the HTTP thread."""
        self._report("starting", None)
        port = stack.enter_context(listener.bind(self._settings))
        if self._managed:
            # libpq would apply the PGHOSTADDR or PGOPTIONS of the user's own application to our server.
            for name in [name for name in os.environ if name.startswith("PG")]:
                del os.environ[name]
        # Importing the service is the slowest step, so it runs while the database starts.
        importing = threading.Thread(target=importlib.import_module, args=[_PARTS], daemon=True)
        importing.start()
        url = self._settings.database_url or ""
        if self._managed:
            stack.callback(self._managed.stop)
            url = self._managed.start()
        importing.join()
        from afterwit.server import parts
        from afterwit.store import schema

        self._report("preparing the database", None)
        schema.migrate(url, before_upgrade=self._back_up, in_child=True)
        self._report("starting the service", None)
        http = stack.enter_context(parts.run_parts(self._settings, url, port, serves_hooks=self._is_first))
        # The objects made so far live until the end, and scanning them would only pause a hook's answer.
        gc.freeze()
        gc.enable()
        if self._is_first:
            with suppress(OSError):
                environment.save(self._settings.home)
                record_service(self._settings.home, self._state.url)
        if self._managed:
            threading.Thread(target=_fetch_updates, args=[self._managed], daemon=True).start()
        self._publish(phase=state.READY, done=None)
        log.info("serving", extra={"url": self._state.url, "version": __version__, "pid": os.getpid()})
        return http

    def _back_up(self) -> None:
        """Back up the managed database before a migration."""
        if self._managed:
            self._report("backing up the database before upgrading it", None)
            log.info("backed up", extra={"file": backups.back_up_before(self._managed, "upgrade")})
            self._report("upgrading the database", None)

    def _supervise(self, http: threading.Thread) -> bool:
        """Restart the database if it stops. Return True after an upgrade, False if the home folder goes."""
        while True:
            is_changing = self._upgrades.has_begun()
            pause = _POLL_SECONDS_DURING_UPGRADE if is_changing else _POLL_SECONDS
            if self._managed:
                self._managed.await_end(pause)
            else:
                time.sleep(pause)
            if not http.is_alive():
                raise Unavailable("the HTTP server ended by itself; see `afterwit logs`")
            if not self._settings.home.is_dir():
                log.warning("the home folder has gone")
                return False
            if self._managed and not self._managed.is_running():
                self._restart_database(self._managed)
            if self._upgrades.is_upgraded():
                log.info("afterwit was upgraded; restarting")
                return True

    def _restart_database(self, managed: ManagedServer) -> None:
        log.warning("the database has stopped; starting it again")
        try:
            managed.start()
        except AfterwitError as error:
            log.error("the database cannot be restarted: %s", error.message)
            self._publish(phase=state.READY, done=None, error=error.message)
            time.sleep(_SECONDS_AFTER_A_FAILED_RESTART)
        else:
            self._publish(phase=state.READY, done=None, error="")

    def _report(self, phase: str, done: float | None) -> None:
        """Log a new phase of starting or stopping, and publish it with the fraction that is done."""
        if phase != self._state.phase:
            log.info(phase)
        self._publish(phase=phase, done=done)

    def _publish(self, **changes: object) -> None:
        """Update the service's state, and write it to the state file unless this is a replica."""
        self._state = dataclasses.replace(self._state, **changes)  # type: ignore[arg-type]
        if self._is_first:
            with suppress(OSError):  # a full disk must not stop a service that could still answer
                state.write(self._settings.home, self._state)


def _fetch_updates(managed: ManagedServer) -> NoReturn:
    """Fetch updates of the managed server's programs for as long as the service runs."""
    while True:
        try:
            managed.fetch_update()
        except (AfterwitError, OSError):
            log.info("conda-forge could not be asked for a newer PostgreSQL or pgvector")
        time.sleep(_SECONDS_BETWEEN_UPDATE_CHECKS)


def _refuse_unless_replica(settings: Settings) -> None:
    """Raise Conflict unless this second service has another port and an unmanaged database."""
    first = state.read(settings.home)
    if not settings.database_url or first is None or first.url == listener.build_local_url(settings):
        where = f" at {first.url}" if first else ""
        raise Conflict(f"the service is already running{where}; stop it first with `afterwit down`")


def _raise_stop(number: int, frame: FrameType | None) -> None:
    """Handle a stop signal by raising Stop, once."""
    _ignore_stop_signals()
    raise Stop


def _ignore_stop_signals() -> None:
    """Keep a second Ctrl-C from cutting the shutdown short, but not by SIG_IGN, which a restart inherits."""
    for number in _STOP_SIGNALS:
        if signal.getsignal(number) == _raise_stop:
            signal.signal(number, lambda number, frame: None)
