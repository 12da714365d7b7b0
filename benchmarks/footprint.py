"""The processor time and memory of a process with its children, such as the service and its model."""

from collections import Counter
from contextlib import suppress

import psutil


def list_tree(pid: int) -> list[psutil.Process]:
    root = psutil.Process(pid)
    return [root, *root.children(recursive=True)]


def cpu_seconds(pid: int) -> float:
    """Return the processor time so far, with that of children that have ended."""
    spent = 0.0
    for process in list_tree(pid):
        with suppress(psutil.Error):
            spent += sum(process.cpu_times()[:4])
    return spent


def megabytes(pid: int) -> float:
    """Return the resident memory. On Linux, a page that the processes share counts once."""
    if not psutil.LINUX:
        return sum(process.memory_info().rss for process in list_tree(pid)) / 2**20
    shares, largest = Counter[str](), Counter[str]()
    for process in list_tree(pid):
        with suppress(psutil.Error):
            for mapping in process.memory_maps():
                shares[mapping.path] += mapping.pss
                largest[mapping.path] = max(largest[mapping.path], mapping.rss)
    # The shares alone would shrink whenever an unrelated program has loaded the same library.
    size = (shares | largest).total()
    return size / 2**20
