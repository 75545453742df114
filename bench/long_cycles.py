"""Times snakeg's search for a Hamilton cycle beside cubhamg, hamheuristic and Graphillion.

usage: python bench/long_cycles.py FILE [SECONDS] [PATH-OF-SNAKEG]

FILE has a line of graph6 or sparse6 for each graph, and each program gets SECONDS for each, 2 by
default. It needs nauty's programs, and the Python packages networkx and graphillion. The times of
the programs include their start, and Graphillion's leaves out that of Python.
"""

import importlib
import multiprocessing
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path

import networkx as nx

ROOT = Path(__file__).resolve().parent.parent
MEMORY = 4 << 30

#: Whether the graph has a Hamilton cycle, and the seconds taken; None if there is no answer.
Outcome = tuple[bool, float] | None


def graph_of(line: str) -> "nx.Graph[int]":
    read: Callable[..., nx.Graph[int]] = (
        nx.from_sparse6_bytes if line.startswith(":") else nx.from_graph6_bytes
    )
    return read(line.encode())


def by_filter(command: list[str], line: str, seconds: float) -> Outcome:
    """For a program that writes the graph unless it finds a cycle."""
    start = time.perf_counter()
    try:
        ran = subprocess.run(
            command, input=line + "\n", capture_output=True, text=True, timeout=seconds
        )
    except subprocess.TimeoutExpired:
        return None
    return (not ran.stdout, time.perf_counter() - start) if ran.returncode == 0 else None


def by_heuristic(line: str, seconds: float) -> Outcome:
    """Its failure to find a cycle is no answer."""
    outcome = by_filter(["nauty-hamheuristic", "-q", "-t100"], line, seconds)
    return outcome if outcome and outcome[0] else None


def run_graphillion(line: str, answer: Connection) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    graph_set = importlib.import_module("graphillion").GraphSet
    edges = list(graph_of(line).edges)
    answer.send(None)
    start = time.perf_counter()
    graph_set.set_universe(edges)
    answer.send((bool(graph_set.cycles(is_hamilton=True)), time.perf_counter() - start))


def by_graphillion(line: str, seconds: float) -> Outcome:
    ours, theirs = multiprocessing.Pipe()
    child = multiprocessing.Process(target=run_graphillion, args=(line, theirs))
    child.start()
    theirs.close()
    ours.recv()
    try:
        outcome: Outcome = ours.recv() if ours.poll(seconds) else None
    except EOFError:  # It ran out of memory.
        outcome = None
    child.kill()
    child.join()
    return outcome


def main() -> None:
    lines = Path(sys.argv[1]).read_text().split()
    seconds = float(sys.argv[2]) if len(sys.argv) > 2 else 2.0
    snakeg = sys.argv[3] if len(sys.argv) > 3 else str(ROOT / "build/snakeg")
    pick = [snakeg, "pick", "-q", "--threads", "1", "--non-hamiltonian"]
    programs: dict[str, Callable[[str, float], Outcome]] = {
        "snakeg": lambda line, most: by_filter(pick, line, most),
        "cubhamg": lambda line, most: by_filter(["nauty-cubhamg"], line, most),
        "hamheuristic": by_heuristic,
        "Graphillion": by_graphillion,
    }
    answers: dict[str, set[bool]] = {line: set() for line in lines}
    print("program\tgraphs\tanswered\tmedian_seconds\tmost_seconds")
    for name, program in programs.items():
        takes = [
            line
            for line in lines
            if name != "cubhamg" or max(degree for _, degree in graph_of(line).degree) <= 3
        ]
        times = []
        for line in takes:
            if outcome := program(line, seconds):
                answers[line].add(outcome[0])
                times.append(outcome[1])
        figures = f"{statistics.median(times):.3f}\t{max(times):.3f}" if times else "-\t-"
        print(f"{name}\t{len(takes)}\t{len(times)}\t{figures}", flush=True)
    if any(len(given) > 1 for given in answers.values()):
        sys.exit("long_cycles: the programs disagree")


if __name__ == "__main__":
    main()
