"""The commands `hanoi` and `hanoi-verify`. `python -m hanoi_toolkit` is `hanoi`."""

import signal
import sys

from . import _native


def hanoi() -> int:
    """Run `hanoi` with the arguments of the process, and return its exit code."""
    _restore_signals()
    return _native.hanoi(["hanoi", *sys.argv[1:]])


def hanoi_verify() -> int:
    """Run `hanoi-verify` with the arguments of the process, and return its exit code."""
    _restore_signals()
    args = sys.argv[1:]
    if sys.platform == "win32":
        from glob import glob

        # On Windows no shell expands `class/*.txt`, so the program must.
        args = [path for arg in args for path in sorted(glob(arg)) or [arg]]
    return _native.hanoi_verify(["hanoi-verify", *args])


def _restore_signals() -> None:
    """Python's handler would hold Ctrl-C back until the command had finished."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)


if __name__ == "__main__":
    sys.exit(hanoi())
