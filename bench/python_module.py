"""Times the Python module: one call, solve_all beside the command line, and Ctrl-C.

usage: python bench/python_module.py [PATH-OF-SNAKEG]
"""

import signal
import statistics
import subprocess
import sys
import time
import timeit
from collections.abc import Callable
from pathlib import Path

import snakeg

ROOT = Path(__file__).resolve().parent.parent
HARD = ROOT / "bench/inputs/hard-11.g6"
REPEATS = 11


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def one_call(graph6: str) -> None:
    calls = 5000
    times = timeit.repeat(lambda: snakeg.solve(graph6).strong, number=calls, repeat=REPEATS)
    reason = snakeg.solve(graph6).reason
    print(f"solve({graph6!r}), by {reason}: {statistics.median(times) / calls * 1e6:.1f} µs")


def beside_command_line(program: str, title: str, lines: list[str], threads: int) -> None:
    text = "\n".join(lines) + "\n"
    command = [program, "solve", "-q", f"--threads={threads}"]

    def by_program() -> str:
        return subprocess.run(
            command, input=text, capture_output=True, text=True, check=True
        ).stdout

    def by_module() -> list[snakeg.Verdict]:
        return [result.strong for result in snakeg.solve_all(lines, threads=threads)]

    if by_module() != [row.split("\t")[3] for row in by_program().splitlines()[1:]]:
        sys.exit(f"{title}: the verdicts differ")
    # In turns, so that a busy machine slows both alike.
    pairs = [(seconds(by_module), seconds(by_program)) for _ in range(REPEATS)]
    module, line = (statistics.median(times) for times in zip(*pairs, strict=True))
    ratio = statistics.median(ours / theirs for ours, theirs in pairs)
    print(
        f"{title}, threads={threads}: solve_all {module:.3f} s,"
        f" {len(lines) / module:,.0f} graphs/s; command line {line:.3f} s; ratio {ratio:.2f}"
    )


def ctrl_c(title: str, endless: Callable[[], object]) -> None:
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    due = time.perf_counter() + 2
    signal.alarm(2)
    try:
        endless()
    except KeyboardInterrupt:
        print(f"{title} stops {time.perf_counter() - due:.3f} s after a signal")
    else:
        sys.exit(f"{title} ended before the signal")


def main() -> None:
    program = sys.argv[1] if len(sys.argv) > 1 else str(ROOT / "build/snakeg")
    for graph6 in ("Dhc", "FCR`o", "IheA@GUAo"):
        one_call(graph6)
    for threads in (1, 2):
        beside_command_line(program, HARD.name, HARD.read_text().split(), threads)
    beside_command_line(program, "the 5-cycle, over and over", ["Dhc"] * 100_000, 2)
    ctrl_c("census", lambda: snakeg.census(13))
    ctrl_c("solve", lambda: snakeg.solve("J9", shortcuts=False))
    ctrl_c("solve_all", lambda: list(snakeg.solve_all(["J7"] * 10_000, shortcuts=False)))
    ctrl_c("minimize", lambda: snakeg.minimize("K14", all=True))


if __name__ == "__main__":
    main()
