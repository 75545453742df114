"""Censuses, their classes and their folders."""

import shutil
from pathlib import Path

import pytest
from support import DATA, DENSE, ROOT, known, program, rows

import snakeg


def test_the_known_counts():
    for row in known("counts.tsv")[:9]:
        counts = snakeg.census(int(row["n"]))
        assert {key: str(getattr(counts, key)) for key in row} == row


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({}, ""),
        ({"maximal": True, "audit": 0.5, "seed": 7}, "--maximal --audit 0.5 --seed 7"),
        ({"maximal": True, "digests": True}, "--maximal --digests"),
        ({"part": (1, 3)}, "1/3"),
        ({"min_degree": 3, "max_degree": 4}, "--min-degree 3 --max-degree 4"),
        ({"girth": 4, "maximal": True}, "--girth 4 --maximal"),
        ({"bipartite": True, **DENSE}, "--bipartite --no-shortcuts"),
    ],
)
def test_the_keys_and_folders_are_those_of_the_command_line(keywords, words):
    (row,) = rows("census", 8, *words.split())
    counts = snakeg.census(8, out="folder", **keywords)
    assert {key: getattr(counts, key) for key in row} == dict(counts) == counts.to_dict() == row
    assert str(counts).splitlines()[0].split() == ["n", "8"]
    # It would refuse a folder with other settings.
    assert rows("census", 8, *words.split(), "--out", "folder") == [row]


def test_parts_merge_to_the_published_lists():
    for part in range(3):
        assert snakeg.census(9, part=(part, 3), out=f"parts/{part}", maximal=True).graphs is None
    whole = snakeg.merge(Path("parts").iterdir(), out="whole")
    assert whole.graphs == 274668
    for key in ("minimal_strong", "maximal_weak"):
        published = ROOT / "results/census/9" / f"{key.replace('_', '-')}.g6"
        assert whole.listed(key) == published.read_text().split()
    short = snakeg.merge(["whole"], out="short", digests=True)
    assert short.to_dict() == snakeg.census(9, maximal=True, digests=True).to_dict()
    with pytest.raises(ValueError, match=r"only a selection in kept-weak-only\.g6"):
        short.listed("weak_only")
    with pytest.raises(ValueError, match="no list of 'winners'"):
        whole.listed("winners")
    with pytest.raises(ValueError, match="missing: 1 of 3"):
        snakeg.merge(["parts/0", "parts/2"])
    with pytest.raises(ValueError, match="only in a folder"):
        snakeg.census(5).listed("minimal_strong")


def test_the_folders_of_the_release_merge():
    parts = [shutil.copytree(DATA / "census-v1" / part, part) for part in ("part-0", "part-1")]
    assert [snakeg.merge(parts).to_dict()] == rows("merge", *parts)


def test_a_folder_of_another_census_is_left_alone():
    program("census", 6, "--out", "six")
    with pytest.raises(ValueError, match="six"):
        snakeg.census(7, out="six")
    assert snakeg.census(6, out="six").graphs == 156


def test_undecided_graphs_are_counted_and_warned_of():
    with pytest.warns(snakeg.LimitWarning, match="lower bounds"):
        counts = snakeg.census(7, memory=1000, **DENSE)
    assert counts.undecided > 0
    assert "lower bounds" in str(counts)


@pytest.mark.parametrize(
    ("n", "keywords", "error", "cause"),
    [
        (15, {}, ValueError, "a census has 1 to 14 vertices"),
        (0, {}, ValueError, "n must be from 1"),
        ("7", {}, TypeError, "n must be an integer, not str"),
        (7, {"part": (3, 3)}, ValueError, "RES < MOD"),
        (7, {"part": "1/3"}, TypeError, "part must be a pair"),
        (7, {"audit": 2}, ValueError, "from 0 to 1"),
        (7, {"min_degree": 4, "max_degree": 3}, ValueError, "no 2-connected graph"),
        (32, {"girth": 4}, ValueError, "geng"),
        (7, {"out": 3}, TypeError, "out must be a path"),
        (7, {"out": ""}, ValueError, "is empty"),
        (7, {"out": Path(__file__) / "below"}, OSError, "below"),
    ],
)
def test_wrong_censuses_are_refused(n, keywords, error, cause):
    with pytest.raises(error, match=cause):
        snakeg.census(n, **keywords)
