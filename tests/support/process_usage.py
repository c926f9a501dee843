"""What another process has used, as Linux tells it."""

import os
from contextlib import suppress
from pathlib import Path


def cpu_seconds(pid):
    """User and system time of all its threads, with that of the children that it has waited for."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")


def children(pid):
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):  # It has just ended.
            if int(stat.read_text().rpartition(")")[2].split()[1]) == pid:
                yield int(stat.parent.name)


def family_cpu_seconds(pid):
    """With that of its living children too."""
    spent = cpu_seconds(pid)
    for child in children(pid):
        with suppress(OSError):
            spent += cpu_seconds(child)
    return spent


def mebibytes(pid, field):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) / 1024
