"""Which generalized Petersen graphs win without a Hamilton cycle, and how?

usage: python generalized_petersen.py [PICTURE]

It decides every GP(n, k) with k < n/2 on up to 64 vertices. As it turns out, all that lack a
Hamilton cycle lose. So it goes on to blow one vertex of each up into a triangle, which never makes
a Hamilton cycle in a cubic graph, and finds the winners among those. It explains the first winner,
checks a certificate for it, and draws its patrol, in patrol.svg by default. It needs networkx.
"""

import sys
from collections.abc import Iterator

import networkx as nx

import snakeg


def with_triangle(graph: snakeg.Graph, vertex: int) -> snakeg.Graph:
    changed = graph.to_networkx()
    changed.add_edges_from(zip("abc", list(changed[vertex]), strict=True))
    nx.add_cycle(changed, "abc")
    changed.remove_node(vertex)
    changed.name = f"{graph.name}, triangle at {vertex}"
    return snakeg.Graph(changed)


def with_triangles(losers: list[snakeg.Result]) -> Iterator[snakeg.Graph]:
    for loser in losers:
        # Up to a rotation, there is one outer vertex and one inner.
        yield with_triangle(loser.graph, 0)
        yield with_triangle(loser.graph, loser.n // 2)


def main(picture: str = "patrol.svg") -> None:
    members = snakeg.family("petersen", "n=3..32", "k=1..n", solve=True)
    # Only False says that there is no cycle: None would mean that the search ran out.
    without_cycle = [member for member in members if member.hamiltonian is False]
    print(f"Of {len(members)} generalized Petersen graphs, these have no Hamilton cycle:")
    for member in without_cycle:
        print(f"  {member.name}: {member.strong}")

    print("With a triangle in place of one vertex:")
    losers = [member for member in without_cycle if member.strong == "loss"]
    changed = list(snakeg.solve_all(with_triangles(losers), timeout=60))
    for result in changed:
        print(f"  {result.name}: {result.strong}")

    winner = next(result for result in without_cycle + changed if result.strong == "win")
    print(f"\n{snakeg.explain(winner)}\n")
    print(f"Its certificate proves a {snakeg.verify(snakeg.prove(winner)).verdict}.")
    snakeg.draw(winner, patrol=True).save(picture)
    print(f"{picture} shows its patrol.")


if __name__ == "__main__":
    main(*sys.argv[1:])
