"""Follows a task of the binding from the caller's thread, where signals and callbacks belong."""

import atexit
import os
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, TypedDict, cast

from . import _core
from .errors import InputError, Stopped, warn
from .values import Value

Limits = tuple[int, int, float | None, int | None]
Event = tuple[str, Any]

# A task that takes longer to stop is left to do so alone.
_SECONDS_TO_STOP = 0.2
_running: set[_core.Task] = set()
_exiting = threading.Event()


@dataclass(frozen=True, repr=False)
class Progress(Value):
    """How far a search has come. `share` is from 0 to 1, and `solutions` are the distinct ones so far."""

    share: float | None
    solutions: int
    nodes: int
    seconds: float
    seconds_left: float | None

    def __str__(self) -> str:
        return _core.progress_text(self)


class Options(TypedDict, total=False):
    """The keywords of every search."""

    threads: int | None
    seed: int
    time_limit: float | None
    node_limit: float | None
    progress: Callable[[Progress], object] | None


def limits_of(options: Options) -> Limits:
    for name, value in options.items():
        if name not in Options.__optional_keys__:
            raise TypeError(f"unexpected keyword argument {name!r}")
        if name == "progress" and value is not None and not callable(value):
            raise TypeError("`progress` is a function, such as print")
        if hasattr(value, "__float__") and not float(cast(float, value)) >= 0:
            raise InputError(f"{name}: expected 0 or more", setting=name)
    threads, seed = options.get("threads") or 0, options.get("seed") or 0
    nodes = options.get("node_limit")
    return threads, seed, options.get("time_limit"), None if nodes is None else int(nodes)


def take_options(keywords: dict[str, Any]) -> Options:
    """Takes them out from among settings."""
    return cast(Options, {name: keywords.pop(name) for name in Options.__optional_keys__ & keywords.keys()})


def _end_if_exiting() -> None:
    """A daemon thread starts no further search, and ends without a traceback."""
    if _exiting.is_set() and threading.current_thread().daemon:
        raise SystemExit


def events(task: _core.Task, options: Options) -> Iterator[Event]:
    """Runs the task for as long as its events are wanted."""
    progress = options.get("progress")
    _running.add(task)
    try:
        _end_if_exiting()
        task.start()
        while (event := task.next())[0] != "end":
            kind, value = event
            if kind == "progress":
                if progress:
                    progress(Progress(**value))
            elif kind == "warning":
                warn(value)
            elif kind == "stopped":
                _end_if_exiting()
                raise Stopped(*value)
            elif kind != "waiting":
                yield event
    finally:
        if task.stop(_SECONDS_TO_STOP):
            _running.discard(task)


def outcome(task: _core.Task, options: Options) -> dict[str, Any]:
    """The last value of each kind."""
    return dict(events(task, options))


@atexit.register
def _stop_all() -> None:
    """No search may run on while the process takes the library down."""
    _exiting.set()
    for task in list(_running):
        while not task.stop(_SECONDS_TO_STOP):
            pass


os.register_at_fork(after_in_child=_running.clear)
