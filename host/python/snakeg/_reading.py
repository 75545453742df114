"""From the graphs that users have, to a line of graph6 or sparse6 and the labels."""

from __future__ import annotations

import codecs
import io
import itertools
import numbers
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from typing import Any, TypeAlias

from snakeg import _core
from snakeg._edge_lists import pairs_in, refuse_lookalikes, refuse_repeats
from snakeg._options import word, wrong_type

#: The line, the name, and the labels, which are None where they are the numbers from 0.
Parts: TypeAlias = tuple[str, str, tuple[Any, ...] | None]

_KINDS = "a networkx or Sage graph, graph6, a name, a list of edges, a dict or a matrix"


def is_library_graph(source: object) -> bool:
    """Whether it is of networkx or Sage. Neither is imported, since both may be missing."""
    return hasattr(source, "is_directed") and (
        hasattr(source, "is_multigraph") or hasattr(source, "edge_iterator")
    )


def read(source: Any, format: str | None = None, multigraph: bool = False) -> Parts:
    if isinstance(source, str):
        source = _as_bytes(source)
    if isinstance(source, bytes):
        if format is None and (line := _core.plain_line(source)):
            return line, "", None
        return _labelled(*_core.read(source, _format_name(format), bool(multigraph)))
    if isinstance(source, type):
        raise TypeError(f"a graph must be {_KINDS}, not the class {source.__name__} itself")
    if is_library_graph(source):
        return _read_library_graph(source)
    if hasattr(source, "columns"):
        raise TypeError(
            "a data frame may hold edges or a matrix; say which, with networkx's"
            " from_pandas_edgelist or from_pandas_adjacency"
        )
    if is_file(source) or not isinstance(source, Iterable):
        raise wrong_type("a graph", _KINDS, source)
    if format not in (None, "edges"):
        raise ValueError(f'only a text has the format {format!r}; a list can have "edges"')
    if format is None and _is_matrix(source):
        return _read_matrix(source, multigraph)
    # networkx's view of the edges is both a set and a mapping.
    if isinstance(source, Mapping) and not isinstance(source, Set):
        return _read_neighbours(source)
    return _read_edges(source, format is not None, multigraph)


def is_file(source: object) -> bool:
    """Not every open file is an IOBase; those of tempfile are not."""
    return hasattr(source, "read")


def read_file(file: Any, format: str | None, multigraph: bool) -> Iterator[Parts]:
    name = getattr(file, "name", None)
    name = _as_bytes(name if name and isinstance(name, str) else "the file")
    reader = _core.FileReader(name, _byte_reader(file), _format_name(format), bool(multigraph))
    return itertools.starmap(_labelled, iter(reader.next, None))


def _byte_reader(file: Any) -> Callable[[int], bytes]:
    """It gives what has arrived, since a live pipe is owed an answer to each line."""
    if _is_unread_utf8(file):
        # This keeps the text file too, which would close its buffer if it were dropped.
        return lambda most: _read_arrived(file.buffer, most)
    if isinstance(file.read(0), str):
        longest_escape = len(r"\ud800")
        return lambda most: _as_bytes(file.readline(most // longest_escape))
    return lambda most: _read_arrived(file, most)


def _read_arrived(file: Any, most: int) -> bytes:
    return bytes(getattr(file, "read1", file.read)(most))


def _is_unread_utf8(file: Any) -> bool:
    """Such a text file is read as bytes, which may then be compressed or have a byte-order mark."""
    if not hasattr(file, "reconfigure") or codecs.lookup(file.encoding).name != "utf-8":
        return False
    try:
        # Python refuses this once the file holds text that it has read ahead.
        file.reconfigure(encoding=file.encoding, errors=file.errors)
    except io.UnsupportedOperation:
        return False
    return True


def _as_bytes(text: str) -> bytes:
    return text.encode("utf-8", "backslashreplace")


def _format_name(format: str | None) -> str:
    return "" if format is None else word("format", format)


def _labelled(line: str, name: str, names: list[str]) -> Parts:
    if not names:
        return line, name, None
    if all(re.fullmatch("0|-?[1-9][0-9]*", vertex) for vertex in names):
        return line, name, tuple(map(int, names))
    return line, name, tuple(names)


def _read_library_graph(graph: Any) -> Parts:
    if graph.is_directed():
        raise ValueError("a directed graph; the game is played on undirected ones")
    _check_order(graph.order())
    if hasattr(graph, "is_multigraph"):
        return _encode(tuple(graph), graph.edges(), str(graph.name or ""))
    return _encode(_in_order(graph), graph.edge_iterator(labels=False), str(graph.name()))


def _check_order(order: int) -> None:
    if order > _core.VERTEX_LIMIT:
        raise ValueError(f"{order} vertices, and the limit is {_core.VERTEX_LIMIT}")


def _read_edges(edges: Iterable[Any], is_sure: bool, multigraph: bool) -> Parts:
    pairs = pairs_in(edges)
    # networkx's view of the edges of a graph can be nothing else.
    if not is_sure and not type(edges).__name__.endswith(("EdgeView", "EdgeDataView")):
        refuse_lookalikes(pairs)
    if not is_sure and not multigraph:
        refuse_repeats(pairs)
    labels = _in_order(dict.fromkeys(itertools.chain.from_iterable(pairs)))
    if not multigraph:
        pairs = list({frozenset(pair): pair for pair in pairs}.values())
    return _encode(labels, pairs, "")


def _read_neighbours(lists: Mapping[Any, Any]) -> Parts:
    """Each edge must stand at both its ends, which a dict of anything else will hardly do."""
    _check_order(len(lists))
    advice = "a dict must list each edge once at both its ends; networkx reads other dicts"
    arcs: dict[tuple[Any, Any], None] = {}
    for v, neighbours in lists.items():
        if isinstance(neighbours, str | bytes) or not isinstance(neighbours, Iterable):
            raise wrong_type(f"the neighbours of {v!r}", "a list or a set", neighbours)
        # Anything but networkx's attributes could be an entry of a matrix, or parallel edges.
        if isinstance(neighbours, Mapping) and not all(
            isinstance(data, Mapping) and all(isinstance(key, str) for key in data)
            for data in neighbours.values()
        ):
            raise ValueError(f"the neighbours of {v!r} have values; {advice}")
        for w in neighbours:
            if w not in lists or (v, w) in arcs:
                raise ValueError(f"{w!r} is no key, or is twice under {v!r}; {advice}")
            arcs[v, w] = None
    for v, w in arcs:
        if (w, v) not in arcs:
            raise ValueError(f"{w!r} is under {v!r}, but not {v!r} under {w!r}; {advice}")
    return _encode(_in_order(lists), {frozenset(arc): arc for arc in arcs}.values(), "")


def _is_matrix(source: Any) -> bool:
    """Of SciPy, or a square array of NumPy. With two columns that is a list of edges."""
    shape: tuple[int, ...] = getattr(source, "shape", ())
    return hasattr(source, "toarray") or (len(shape) == 2 and shape[0] == shape[1] != 2)


def _read_matrix(matrix: Any, multigraph: bool) -> Parts:
    order = matrix.shape[0]
    if matrix.shape != (order, order):
        raise ValueError(f"an adjacency matrix must be square, and this has shape {matrix.shape}")
    _check_order(order)
    rows = (matrix.toarray() if hasattr(matrix, "toarray") else matrix).tolist()
    edges: list[tuple[int, int]] = []
    for u, v in itertools.combinations_with_replacement(range(order), 2):
        if rows[u][v] not in ((0, 1, 2) if multigraph else (0, 1)):
            raise ValueError(
                f"the matrix has {rows[u][v]!r} at {u, v}, and must have 0 or 1; for weights give"
                " matrix != 0, and for double edges Graph(matrix, multigraph=True)"
            )
        if rows[u][v] != rows[v][u]:
            raise ValueError(f"the matrix differs at {u, v} and {v, u}, so its graph is directed")
        edges += [(u, v)] * int(rows[u][v])
    return _encode(tuple(range(order)), edges, "")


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
