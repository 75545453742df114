"""Long calls. They run on a thread of their own, while the caller's thread stays in Python, where
it can take Ctrl-C and report progress."""

from __future__ import annotations

import atexit
import os
import sys
import threading
import time
import warnings
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from snakeg import _core
from snakeg._options import wrong_type

T = TypeVar("T")

#: Seconds between reports, and the longest that a signal waits.
TICK = 0.05


class Bar(Protocol):
    total: Any

    def update(self, n: int, /) -> object: ...


#: A callable gets the number of steps since its last call, as `tqdm.update` does. A bar, such as
#: `tqdm()`, is updated in that way, and is also told its total and what is going on.
Progress: TypeAlias = Bar | Callable[[int], object] | None


def warn(message: str, category: type[Warning] = UserWarning) -> None:
    """Blames the first caller outside this package."""
    frame, level = sys._getframe(), 1
    while frame.f_globals.get("__package__") == __package__ and frame.f_back:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, category, stacklevel=level)


class LimitWarning(UserWarning):
    """A limit cut short a call whose answer could pass for a whole one."""


def warn_of_limit(limit: str | None) -> None:
    if limit is not None:
        warn(limit, LimitWarning)


class Reporter:
    """Passes on progress, at most once a tick."""

    def __init__(self, progress: Progress) -> None:
        self._bar: Any = progress if hasattr(progress, "update") else None
        self._update: Any = getattr(progress, "update", progress)
        if progress is not None and not callable(self._update):
            raise wrong_type("progress", "a callable or a tqdm bar", progress)
        self._done = 0
        self._due = 0.0

    def report(self, done: int, total: int | None, text: str, is_last: bool = False) -> None:
        if self._update is None or not (is_last or time.monotonic() >= self._due):
            return
        self._due = time.monotonic() + TICK
        if self._bar is not None and total is not None:
            self._bar.total = total
        if hasattr(self._bar, "set_postfix_str"):
            self._bar.set_postfix_str(text, refresh=False)
        steps, self._done = done - self._done, done
        self._update(steps)


class Task(Generic[T]):
    """Work on a thread, which ends with the `with` block at the latest.

    A notebook keeps its last traceback, so neither a task nor a frame holds on to a session, with
    its threads and its GPU, once the work has ended.
    """

    def __init__(self, work: Callable[[], T], cancel: Callable[[], None]) -> None:
        self.outcome: Future[T] = Future()
        self._work = work
        self._cancel = cancel
        # A daemon, or Python would wait for it at exit before it is cancelled.
        self._thread = threading.Thread(target=self._run, name="snakeg", daemon=True)

    def _run(self) -> None:
        _running.add(self)
        try:
            self.outcome.set_result(self._work())
        except BaseException as error:
            self.outcome.set_exception(error.with_traceback(None))
        finally:
            del self._work
            self._cancel = lambda: None
            _running.discard(self)

    def __enter__(self) -> Task[T]:
        try:
            self._thread.start()
        except BaseException:
            self._cancel()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        # A launch on a GPU cannot be stopped. It is left to end by itself.
        self.stop(patience=0.7)

    def stop(self, patience: float | None) -> None:
        self._cancel()
        # The garbage collector may close a generator on any thread.
        if self._thread is not threading.current_thread():
            self._thread.join(patience)


_running: set[Task[Any]] = set()
os.register_at_fork(after_in_child=_running.clear)


@atexit.register
def _stop_all() -> None:
    for task in _running.copy():
        task.stop(patience=None)


def pass_on_warnings(messages: list[str]) -> None:
    for message in messages:
        warn(message, RuntimeWarning)


def run(request: _core.Request, progress: Progress, work: Callable[[_core.Session], T]) -> T:
    """Work that counts no steps of its own is one step."""
    reporter = Reporter(progress)
    session = _core.Session(request)
    try:
        with Task(partial(work, session), session.cancel) as task:
            while wait([task.outcome], TICK).not_done:
                pass_on_warnings(session.take_warnings())
                reporter.report(*session.progress())
        pass_on_warnings(session.take_warnings())
        done, total, _ = session.progress()
    finally:
        del session
    result = task.outcome.result()
    steps = total or done or 1
    reporter.report(steps, steps, "", is_last=True)
    return result
