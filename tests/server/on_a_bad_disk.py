"""Runs a program whose disk hangs while FOLDER has a file `slow`, and fails while it has `broken`.

Usage: on_a_bad_disk.py FOLDER PROGRAM [ARGUMENT...]
"""

import errno
import os
import runpy
import sys
import time
from pathlib import Path

folder, real_fsync = Path(sys.argv[1]), os.fsync


def fsync(file):
    if (folder / "slow").exists():
        (folder / "hanging").touch()
    while (folder / "slow").exists():
        time.sleep(0.01)
    if (folder / "broken").exists():
        raise OSError(errno.EIO, "the disk is broken")
    real_fsync(file)


os.fsync = fsync
del sys.argv[:2]
sys.path[0] = str(Path(sys.argv[0]).parent)
runpy.run_path(sys.argv[0], run_name="__main__")
