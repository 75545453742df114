"""Certificates, and checking them."""

from __future__ import annotations

import json
import os
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from snakeg import _core
from snakeg._graph import Graph, GraphLike
from snakeg._options import Options, StrPath, path, refuse_solving, request, size, word, wrong_type
from snakeg._result import Key, Row, Verdict, VerdictKey
from snakeg._task import Progress, run, warn_of_limit

if TYPE_CHECKING:
    from typing import Unpack


@dataclass(frozen=True, repr=False)
class Certificate:
    """The `text` that `snakeg prove` writes for a `graph`, and that `snakeg-check` reads.

    After a limit, the text is only a mark that no checker passes, and `limit` tells why. In an `if`
    it counts as its `verdict`.
    """

    text: str
    graph: Graph
    limit: str | None

    @property
    def verdict(self) -> Verdict:
        """What the text claims. `verify` tells whether it proves that."""
        if self.limit:
            return Verdict.UNDECIDED
        return Verdict.LOSS if "\nclaim loss\n" in self.text else Verdict.WIN

    def __bool__(self) -> bool:
        return bool(self.verdict)

    def save(self, file: StrPath) -> None:
        """Writes the text to a file."""
        path("file", file).write_text(self.text, encoding="utf-8")

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        state = "undecided" if self.limit else f"{len(self.text)} characters"
        return f"<Certificate for {self.graph._summary()}, {state}>"


_CHECKED = "a check that came to its end"


class Proved(Row):
    """What a certificate proves. Its attributes are the keys of `snakeg verify --json`.

    In an `if` it counts as its verdict, so a proved loss is false. After a limit it has only
    `limit` and the verdict "undecided", and an `if` raises TypeError.
    """

    graph6 = Key[str]("The graph.", _CHECKED)
    n = Key[int]("The number of vertices.", _CHECKED)
    doubled = Key[str | None]('Its double edges by their numbers, as "0-1 2-5".', _CHECKED)
    game = Key[str]('"strong" or "weak".', _CHECKED)
    verdict = VerdictKey("The verdict of that game.")
    minimal = Key[bool | None]("Whether it is a minimal winner, if that is proved.", _CHECKED)

    def __bool__(self) -> bool:
        return bool(self.verdict)


def prove(
    graph: GraphLike,
    *,
    minimal: bool = False,
    proof: Literal["auto", "short", "full"] = "auto",
    max_size: int | str = _core.USUAL_CERTIFICATE_LIMIT,
    progress: Progress = None,
    **options: Unpack[Options],
) -> Certificate:
    """Writes a certificate of the graph's verdict.

    With `minimal` it also proves that a winner needs every edge, and raises ValueError if it does
    not. A "short" `proof` leaves a search to the checker, and is the default unless a "full" one is
    quicker to check. Past `max_size` bytes or another limit there is a LimitWarning, and the
    certificate proves nothing.

    >>> verify(prove("Petersen")).verdict
    'loss'
    """
    own = Graph(graph)
    arguments = own._named_line(), word("proof", proof), size("max_size", max_size)
    text, limit = run(
        request(options, minimal=minimal),
        progress,
        lambda session: _core.prove(session, *arguments),
    )
    warn_of_limit(limit)
    return Certificate(text, own, limit)


def verify(
    certificate: Certificate | StrPath, *, progress: Progress = None, **options: Unpack[Options]
) -> Proved:
    """Checks a certificate by the literal rules, with the code of snakeg-check.

    It takes a Certificate, its text, or the path of a file. Raises ValueError, with the line and
    the cause, if the certificate is rejected.
    """
    first, *others = verify_all(certificate, progress=progress, **options)
    if others:
        raise ValueError(f"there are {len(others) + 1} certificates; verify_all takes many")
    return first


def verify_all(
    certificates: Certificate | StrPath, *, progress: Progress = None, **options: Unpack[Options]
) -> list[Proved]:
    """Does what `verify` does for a text or a file that holds many certificates.

    If the check of one meets a limit, the list ends with that one, as "undecided".
    """
    source = certificates.text if isinstance(certificates, Certificate) else certificates
    # Every certificate has several lines.
    text = source if isinstance(source, str) and "\n" in source else None
    if not isinstance(source, str | os.PathLike):
        raise wrong_type("a certificate", "a Certificate, its text or a path", source)
    file = "text" if text else path("a certificate", source)
    refuse_solving("verify", options, "a certificate names its game, and no solver runs")
    rows = run(request(options), progress, lambda session: _core.verify(session, file, text))
    return [Proved(json.loads(row)) for row in rows]
