"""Deciding one graph, or a stream of them."""

from __future__ import annotations

import itertools
import json
import os
import time
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sized
from typing import TYPE_CHECKING

from snakeg import _core
from snakeg._graph import Graph, GraphLike
from snakeg._options import Options, request, wrong_type
from snakeg._reading import is_file, is_library_graph, read_file
from snakeg._result import Result
from snakeg._task import TICK, Progress, Reporter, Task, pass_on_warnings, run

if TYPE_CHECKING:
    from typing import Unpack

_parse = json.JSONDecoder().raw_decode
_PLAIN = request({})


def solve(
    graph: GraphLike,
    *,
    score: bool = False,
    minimal: bool = False,
    canonical: bool = False,
    invariants: bool = False,
    progress: Progress = None,
    **options: Unpack[Options],
) -> Result:
    """Decides a graph, in both games.

    `score` adds the greatest length that the snake can force, and `minimal` whether it needs every
    edge to win. `canonical` adds the canonical graph6. `invariants` adds the girth, circumference,
    connectivity, clique number and automorphisms. A graph past a limit is "undecided".

    >>> solve("Petersen").strong
    'loss'
    """
    is_plain = not (options or score or minimal or canonical or invariants)
    asked = _PLAIN if is_plain else request(options, score, minimal, canonical, invariants)
    own = Graph(graph)
    row = _core.solve_at_once(asked, own._line) if progress is None else None
    if row is None:
        row = _solve_slowly(asked, own._line, progress)
    return Result(_parse(row)[0], own, options.get("game", "strong"))


def _solve_slowly(asked: _core.Request, line: str, progress: Progress) -> str:
    return run(asked, progress, lambda session: _core.solve(session, line))


def solve_all(
    graphs: Iterable[GraphLike],
    *,
    format: str | None = None,
    multigraph: bool = False,
    score: bool = False,
    minimal: bool = False,
    canonical: bool = False,
    invariants: bool = False,
    progress: Progress = None,
    **options: Unpack[Options],
) -> Generator[Result, None, None]:
    """Yields what `solve` gives for each graph, in order, from all cores and from a GPU.

    `graphs` may be endless, or an open file, which is read as the command line reads it. It is read
    only a bounded way ahead. `format` and `multigraph` are as for `Graph`. At a bad graph, the
    results before it come first, and then the error. Closing the generator, or dropping it, stops
    the work.

    >>> [result.strong for result in solve_all(["C5", "K2,4"])]
    ['win', 'loss']
    """
    asked = request(options, score, minimal, canonical, invariants)
    if (
        isinstance(graphs, str | bytes)
        or is_library_graph(graphs)
        or not (hasattr(graphs, "__iter__") or is_file(graphs))
    ):
        raise wrong_type("graphs", "an iterable of graphs, or an open file", graphs)
    return _results(asked, _Source(graphs, format, multigraph), Reporter(progress))


class _Source:
    """The user's graphs. An error in them is kept until the results before it are out."""

    def __init__(self, graphs: Iterable[GraphLike], format: str | None, multigraph: bool) -> None:
        self.total = len(graphs) if isinstance(graphs, Sized) else None
        self.has_more = True
        self.error: Exception | None = None
        self._graphs: Iterator[Graph] = (
            itertools.starmap(Graph._of, read_file(graphs, format, multigraph))
            if is_file(graphs)
            else self._read(graphs, format, multigraph)
        )

    @staticmethod
    def _read(graphs: Iterable[GraphLike], format: str | None, multigraph: bool) -> Iterator[Graph]:
        for place, item in enumerate(graphs):
            try:
                yield Graph(item, format=format, multigraph=multigraph)
            except (TypeError, ValueError) as error:
                kind = TypeError if isinstance(error, TypeError) else ValueError
                raise kind(f"graphs[{place}]: {str(error).removeprefix('text:1: ')}") from error

    def pull(self, most: int) -> list[Graph]:
        """Fewer from a slow source, so that the threads and the caller are not kept waiting."""
        pulled: list[Graph] = []
        due = time.monotonic() + 0.005
        try:
            for graph in self._graphs:
                pulled.append(graph)
                if len(pulled) == most or time.monotonic() > due:
                    return pulled
        except Exception as error:
            self.error = error
        self.has_more = False
        return pulled


def _results(
    asked: _core.Request, source: _Source, reporter: Reporter
) -> Generator[Result, None, None]:
    session = _core.Session(asked)
    stream = _core.Stream(session)
    game, process, done = asked.game, os.getpid(), 0
    waiting: deque[Graph] = deque()
    try:
        with Task(stream.run, stream.close) as task:
            while source.has_more or waiting:
                if os.getpid() != process:
                    raise RuntimeError("solve_all cannot go on in a forked process")
                if source.has_more and (wanted := stream.wanted()):
                    pulled = source.pull(wanted)
                    waiting.extend(pulled)
                    stream.put([graph._line for graph in pulled])
                has_failed = task.outcome.done()
                rows = json.loads(stream.take(source.has_more, TICK))
                pass_on_warnings(session.take_warnings())
                for cells in rows:
                    yield Result(cells, waiting.popleft(), game)
                done += len(rows)
                reporter.report(done, source.total, "" if rows else session.progress()[2])
                if has_failed:
                    raise task.outcome.exception() or RuntimeError("solve_all was stopped")
    finally:
        del stream, session
    reporter.report(done, source.total, "", is_last=True)
    if source.error is not None:
        raise source.error
