"""Locks that survive a fork."""

import _thread
import os


def fork_safe_lock() -> _thread.RLock:
    """A forked child finds it open, since the thread that held it is not in the child."""
    lock = _thread.RLock()
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=lock._at_fork_reinit)  # type: ignore[attr-defined]
    return lock
