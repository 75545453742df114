"""The known answers, the program to compare with, and the literal rules."""

import csv
import json
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import networkx as nx

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests/data"
PETERSEN = "IheA@GUAo"
WEAK_ONLY = "I?ABBbmvO"
# J9 takes a minute with the first of these, and is undecided at once with the second.
DENSE = {"shortcuts": False}
TIGHT = {"shortcuts": False, "memory": "1M"}


def known(name):
    with (DATA / "known" / name).open() as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def program(*words, text=None):
    command = [ROOT / "build/snakeg", *map(str, words), "-q"]
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout


def rows(*words, text=None):
    return [json.loads(line) for line in program(*words, "--json", text=text).splitlines()]


def python(script):
    """What a script prints, in a process of its own that must end well and warn of nothing."""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=300, check=False
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def relabelled(graph6, rng):
    """With labels of several types, in a shuffled order."""
    plain = nx.from_graph6_bytes(graph6.encode())
    names = {v: rng.choice([f"v {v}", (v, "x"), 100 - v, frozenset([v])]) for v in plain}
    graph = nx.Graph()
    graph.add_nodes_from(rng.sample(list(names.values()), len(names)))
    graph.add_edges_from((names[u], names[v]) for u, v in plain.edges)
    return graph


def is_cycle(graph, vertices):
    return len(set(vertices)) == len(vertices) and all(
        graph.has_edge(u, v) for u, v in pairwise([*vertices, vertices[0]])
    )


def after(graph, snake, moves, apple):
    """The snake after these moves, each of which must be legal in the strong game."""
    for move in moves:
        assert graph.has_edge(snake[0], move)
        assert move not in (snake if len(snake) <= 2 else snake[:-1])
        snake = [move, *(snake if move == apple else snake[:-1])]
    return snake
