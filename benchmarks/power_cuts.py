"""Cuts the power to the home folder's disk under load; then, does it start, and is everything there?

python -m benchmarks.power_cuts [--cuts 10] [--seed 1]

It needs root on Linux. The disk is an ext4 image, and a cut shuts that file system down without flushing it,
so that all which was not synced is lost.
"""

import argparse
import fcntl
import os
import random
import struct
import subprocess
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil

from afterwit.server.postgres.managed import ManagedServer
from benchmarks.kill_load import Load
from benchmarks.kills import Outcome, outcome_of, report, scratch_folder
from tests.support.processes import Service, wait_until

_EXT4_SHUTDOWN, _WITHOUT_FLUSHING = 0x8004587D, 2
_LOOP_DEVICES = 7
_IMAGE_BYTES = 3 * 2**30
_ANSWERED_BY_THE_SERVICE = ("learning", "lesson", "message", "note")
_PASSED_ON_BY_A_HOOK = ("hook event", "learned fix")


class Disk:
    def __init__(self, folder: Path) -> None:
        self.path, self._image = folder / "disk", folder / "disk.img"
        self.path.mkdir()
        self._image.touch()
        os.truncate(self._image, _IMAGE_BYTES)
        subprocess.run(["mkfs.ext4", "-q", self._image], check=True)

    def mount(self) -> None:
        # The journal is written every second, ahead of files' contents: the worst case for an unsynced file.
        subprocess.run(["mount", "-o", "loop,commit=1", self._image, self.path], check=True)

    def unmount(self) -> None:
        wait_until(lambda: not subprocess.run(["umount", self.path], capture_output=True).returncode)

    def cut(self) -> None:
        descriptor = os.open(self.path, os.O_RDONLY)
        try:
            if not self.path.is_mount() or os.major(os.fstat(descriptor).st_dev) != _LOOP_DEVICES:
                raise SystemExit(f"{self.path} is not the image")
            fcntl.ioctl(descriptor, _EXT4_SHUTDOWN, struct.pack("I", _WITHOUT_FLUSHING))
        finally:
            os.close(descriptor)


def cut_under_load(service: Service, disk: Disk, seed: int) -> Load:
    load, database = Load(service, seed), service.database_process
    processes = [service.process, database]
    with load.running():
        time.sleep(random.Random(seed).uniform(1, 10))
        before, faults = {write.marker for write in load.writes if write.is_acknowledged}, list(load.faults)
        disk.cut()
        for process in (*processes, *database.children()):
            with suppress(psutil.NoSuchProcess):
                process.kill()
    load.faults = faults
    for write in load.writes:
        # A hand edit and a transcript are files of other programs, which have not synced them.
        if write.kind not in _ANSWERED_BY_THE_SERVICE:
            write.is_acknowledged = write.kind in _PASSED_ON_BY_A_HOOK and write.marker in before
    disk.unmount()
    disk.mount()
    return load


def mend_torn_notes(service: Service) -> int:
    """An unsynced append can come back as NULs. afterwit leaves such a file out, until its user mends it."""
    torn = [path for path in service.home.glob("notes/knowledge/by-hand-*") if b"\0" in path.read_bytes()]
    for path in torn:
        path.write_bytes(path.read_bytes().replace(b"\0", b""))
    return len(torn)


def run(folder: Path, cuts: int, seed: int) -> Outcome:
    folder.chmod(0o711)
    disk, loads, torn = Disk(folder), [], 0
    disk.mount()
    try:
        service = Service(folder, home=disk.path / "home")
        service.home.mkdir(mode=0o700)
        (disk.path / "postgres").mkdir(mode=0o711)
        (service.home / "postgres").symlink_to(disk.path / "postgres")
        with service.up():
            for number in range(cuts):
                loads.append(cut_under_load(service, disk, seed * 1000 + number))
                torn += mend_torn_notes(service)
                service.run("up", "--wait")
            print(f"notes that a cut tore in the middle of a hand edit: {torn}")
            return outcome_of(service, ManagedServer(service.home).url(), Counter(power=cuts), loads)
    finally:
        disk.unmount()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--cuts", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with scratch_folder() as folder:
        outcome = run(folder, arguments.cuts, arguments.seed)
    report(outcome)


if __name__ == "__main__":
    main()
