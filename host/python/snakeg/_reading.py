"""From the graphs that users have, to a line of graph6 or sparse6 and the labels."""

from __future__ import annotations

import codecs
import io
import itertools
import numbers
import re
import reprlib
from collections.abc import Hashable, Iterable, Mapping, Set
from typing import Any, TypeAlias

from snakeg import _core
from snakeg._options import wrong_type
from snakeg._task import warn

#: The line, the name, and the labels, which are None where they are the numbers from 0.
Parts: TypeAlias = tuple[str, str, tuple[Any, ...] | None]

_KINDS = "a networkx or Sage graph, a graph6 string, a name or a list of edges"


def is_library_graph(source: object) -> bool:
    """Whether it is of networkx or Sage. Neither is imported, since both may be missing."""
    return hasattr(source, "is_directed") and (
        hasattr(source, "is_multigraph") or hasattr(source, "edge_iterator")
    )


def read(source: Any) -> Parts:
    if isinstance(source, str):
        source = source.encode("utf-8", "backslashreplace")
    if isinstance(source, bytes):
        line = _core.plain_line(source)
        return _read_text(source) if line is None else (line, "", None)
    if isinstance(source, type):
        raise TypeError(f"a graph must be {_KINDS}, not the class {source.__name__} itself")
    if is_library_graph(source):
        return _read_library_graph(source)
    # networkx's view of the edges is both a set and a mapping.
    is_table = isinstance(source, Mapping) and not isinstance(source, Set)
    if is_table or isinstance(source, io.IOBase) or not isinstance(source, Iterable):
        raise wrong_type("a graph", _KINDS, source)
    return _read_edges(source)


def read_file_line(text: str | bytes) -> Parts | None:
    """None for a blank line or a comment."""
    if isinstance(text, str):
        text = text.encode("utf-8", "backslashreplace")
    if line := _core.plain_line(text):
        return line, "", None
    if text.removeprefix(codecs.BOM_UTF8).lstrip()[:1] in (b"", b"#"):
        return None
    return _read_text(text, is_line=True)


def _read_text(text: bytes, is_line: bool = False) -> Parts:
    (line, name, names), kind, remarks = _core.read(text)
    # Each line of an edge list would pass for a graph of its own.
    if is_line and kind not in ("graph6", "sparse6", "digraph6", "a name"):
        raise ValueError(
            "each line of a file must be graph6, sparse6 or a name; if the file is one graph,"
            " give its text to solve"
        )
    for remark in remarks:
        warn(remark)
    if not names:
        return line, name, None
    if all(re.fullmatch("0|-?[1-9][0-9]*", vertex) for vertex in names):
        return line, name, tuple(map(int, names))
    return line, name, tuple(names)


def _read_library_graph(graph: Any) -> Parts:
    if graph.is_directed():
        raise ValueError("a directed graph; the game is played on undirected ones")
    if graph.order() > _core.MAX_ORDER:
        raise ValueError(f"{graph.order()} vertices, and the limit is {_core.MAX_ORDER}")
    if hasattr(graph, "is_multigraph"):
        return _encode(tuple(graph), graph.edges(), str(graph.name or ""))
    return _encode(_in_order(graph), graph.edge_iterator(labels=False), str(graph.name()))


def _read_edges(edges: Iterable[Any]) -> Parts:
    """As on the command line, an edge counts once, and may be given both ways round."""
    vertices: dict[Any, None] = {}
    given: set[tuple[Any, Any]] = set()
    pairs = []
    repeated = None
    for edge in edges:
        u, v = _ends(edge)
        vertices[u] = vertices[v] = None
        if len(vertices) > _core.MAX_ORDER:
            raise ValueError(f"more than {_core.MAX_ORDER} vertices, which is the limit")
        if (u, v) in given:
            repeated = (u, v)
        elif (v, u) not in given:
            pairs.append((u, v))
        given.add((u, v))
    parts = _encode(_in_order(vertices), pairs, "")
    if repeated:
        warn(f"edge {repeated!r} is given again and counts once; a MultiGraph has double edges")
    return parts


def _ends(edge: Any) -> tuple[Any, Any]:
    if isinstance(edge, str | bytes | Mapping) or not isinstance(edge, Iterable):
        hint = "; solve_all takes many graphs" if isinstance(edge, str | bytes) else ""
        raise TypeError(f"an edge must be a pair of vertices, not {reprlib.repr(edge)}{hint}")
    if is_library_graph(edge):
        raise TypeError("an edge must be a pair of vertices, not a graph; solve_all takes many")
    ends = list(itertools.islice(edge, 4))
    # networkx adds its data, and Sage a label. A number there could be the row of a matrix.
    if len(ends) == 3 and (ends[2] is None or isinstance(ends[2], Mapping)):
        del ends[2]
    if len(ends) != 2:
        raise ValueError(f"an edge must be a pair of vertices, not {reprlib.repr(edge)}")
    for end in ends:
        if not isinstance(end, Hashable):
            raise wrong_type("a vertex", "hashable", end)
    return ends[0], ends[1]


def _in_order(vertices: Iterable[Any]) -> tuple[Any, ...]:
    labels = tuple(vertices)
    if all(isinstance(label, numbers.Integral) for label in labels):
        return tuple(sorted(labels))
    return labels


def _encode(labels: tuple[Any, ...], edges: Iterable[tuple[Any, Any]], name: str) -> Parts:
    """An edge that comes more than once is double."""
    number = {label: place for place, label in enumerate(labels)}
    single: set[tuple[int, int]] = set()
    double: set[tuple[int, int]] = set()
    for first, second in edges:
        u, v = number[first], number[second]
        if u == v:
            raise ValueError(f"loop at vertex {first!r}; the game has no loops")
        pair = (u, v) if u < v else (v, u)
        (double if pair in single else single).add(pair)
    return _core.encode(len(labels), list(single), list(double)), name, labels
