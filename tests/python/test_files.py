"""An open file is read as the command line reads it."""

import gzip
import io
import os
import subprocess
import tempfile
from pathlib import Path

import pytest
from support import DATA, ROOT

import snakeg

TRIANGLE = "source,target\na,b\nb,c\nc,a\n"


def graphs_in(file, **options):
    return [result.graph6 for result in snakeg.solve_all(file, timeout=0.01, **options)]


@pytest.mark.parametrize("mode", ["r", "rb"])
@pytest.mark.parametrize("folder", ["forms", "bad"])
def test_every_sample_gives_the_graphs_or_the_refusal_of_the_command_line(folder, mode):
    samples = [file for file in (DATA / "inputs" / folder).iterdir() if file.name != "expected.tsv"]
    assert len(samples) > 10
    for sample in samples:
        command = [ROOT / "build/snakeg", "convert", "-q", "--to", "graph6", sample]
        done = subprocess.run(command, capture_output=True, check=False)
        if b"--multigraph" in done.stderr:
            continue
        read, is_refused = [], False
        with sample.open(mode) as file:
            try:
                read.extend(result.graph6 for result in snakeg.solve_all(file, timeout=0.01))
            except ValueError:
                is_refused = True
        assert (read, is_refused) == (done.stdout.decode().split(), done.returncode != 0), sample


def test_every_kind_of_file_keeps_the_labels_of_a_table():
    Path("edges.gz").write_bytes(gzip.compress(TRIANGLE.encode()))
    Path("wide").write_text(TRIANGLE, encoding="utf-16-le")
    with (
        gzip.open("edges.gz") as unpacked,
        gzip.open("edges.gz", "rt") as text,
        open("edges.gz", "rb", buffering=0) as raw,
        open("wide", encoding="utf-16-le") as wide,
        tempfile.NamedTemporaryFile("w+") as temporary,
    ):
        temporary.write(TRIANGLE)
        temporary.seek(0)
        in_memory = io.StringIO(TRIANGLE), io.BytesIO(TRIANGLE.encode())
        for file in (unpacked, text, raw, wide, temporary, *in_memory):
            (result,) = snakeg.solve_all(file)
            assert result.graph == snakeg.Graph("a-b b-c c-a")


@pytest.mark.parametrize("mode", ["r", "rb"])
@pytest.mark.parametrize("skip", [next, lambda file: file.readline()])
def test_a_file_is_read_from_where_its_user_left_it(mode, skip):
    Path("graphs").write_text("Bw\nCr\nDhc\n")
    with open("graphs", mode) as file:
        skip(file)
        assert graphs_in(file) == ["Cr", "Dhc"]


@pytest.mark.parametrize("mode", ["r", "rb"])
def test_a_pipe_is_not_read_to_its_end_first(mode):
    reading, writing = os.pipe()
    with open(reading, mode) as pipe, open(writing, "wb", buffering=0) as feed:
        feed.write(b"Bw\n" * 10_000)
        assert next(snakeg._reading.read_file(pipe, None, False))[0] == "Bw"


def test_damage_and_errors_of_the_file_come_after_the_results_before_them():
    class Failing(io.BytesIO):
        def read1(self, most):
            return super().read1(most) or 1 / 0

    damaged = io.BytesIO(gzip.compress(b"Bw\n") + b"x" + gzip.compress(b"Cr\n")[1:])
    for file, error in [(damaged, ValueError), (Failing(b"Bw\n"), ZeroDivisionError)]:
        results = snakeg.solve_all(file)
        assert next(results).graph6 == "Bw"
        with pytest.raises(error):
            next(results)


def test_only_sparse6_has_double_edges_unasked():
    (_, doubled) = snakeg.solve_all(io.StringIO("Bw\n:B_n\n"))
    assert doubled.graph.double_edges == [(0, 1)]
    repeated = "0 1\n0 1\n1 2\n"
    with pytest.raises(ValueError, match="multigraph"):
        graphs_in(io.StringIO(repeated))
    (result,) = snakeg.solve_all(io.StringIO(repeated), multigraph=True)
    assert result.graph == doubled.graph
    with pytest.raises(ValueError, match="format is one of"):
        snakeg.solve_all(io.StringIO(repeated), format="edge")
