"""Records what your search does, for `steptrace render trace.jsonl`.

Put this file beside your program, then:

    import steptrace as trace
    trace.start("bishops", board)   # once the board is read
    trace.place(row, col)           # and undo, prune, best, ..., as they happen
    trace.answer(result)            # at the end

Nothing goes to standard output. Each event is written at once, so a crash
loses none. Without start(), the other calls do nothing. Python 3.8 or later.
MIT licence.
"""

from __future__ import annotations

import io
import json
import os
import sys
from collections.abc import Iterable, Sequence
from types import FrameType
from typing import Any

_COUNTED = {"enter": "nodes", "place": "placements", "prune": "prunes", "expand": "expansions"}
_encode = json.JSONEncoder(separators=(",", ":")).encode


class _Run:
    file: io.FileIO | None = None
    source = ""
    first = 0
    rows: int | None = None
    cols: int | None = None
    events = 0
    max_events = 0
    counts: dict[str, int]
    note: str | None = None


_run = _Run()


def start(
    problem: str,
    board: Sequence[Sequence[Any]],
    rows: int | None = None,
    cols: int | None = None,
    first: int = 0,
    path: str = "trace.jsonl",
    max_events: int = 1_000_000,
) -> None:
    """Starts a trace of `board`, or of `rows` by `cols` cells of it.

    `first` is your number for the top row and the left column: 0 or 1.
    After `max_events` events the trace ends and your program goes on; 0 is no cap.
    """
    if _run.file:
        _run.file.close()
    _run.source = sys._getframe(1).f_code.co_filename
    _run.rows, _run.cols, _run.first = rows, cols, first
    _run.events, _run.max_events, _run.note = 0, max_events, None
    _run.counts = dict.fromkeys(_COUNTED.values(), 0)
    header = {
        "format": "steptrace",
        "version": 1,
        "problem": problem,
        "strategy": os.path.basename(_run.source),
        "board": _grid(board),
        "code": _code(_run.source),
    }
    _run.file = io.FileIO(path, "w")
    _write(header)


def enter(row: int | None = None, col: int | None = None, take: bool = True) -> None:
    """A call of the search begins, perhaps because a cell was taken or skipped."""
    cell = _cell(row, col)
    _event("enter", choice=cell and {"cell": cell, "take": bool(take)})


def leave() -> None:
    """That call returns."""
    _event("leave")


def place(row: int, col: int, value: int | None = None) -> None:
    """A piece goes down, or a number such as a Sudoku digit."""
    _event("place", cell=_cell(row, col), value=None if value is None else int(value))


def undo(row: int, col: int) -> None:
    """That piece comes off."""
    _event("undo", cell=_cell(row, col))


def prune(
    reason: str,
    row: int | None = None,
    col: int | None = None,
    by_row: int | None = None,
    by_col: int | None = None,
) -> None:
    """A cell, or the rest of this call, is rejected, perhaps because of another cell."""
    _event("prune", reason=str(reason), cell=_cell(row, col), by=_cell(by_row, by_col))


def mark(cells: Iterable[Sequence[int]]) -> None:
    """Shades each (row, col)."""
    _event("mark", cells=_cells(cells))


def unmark(cells: Iterable[Sequence[int]]) -> None:
    """Clears each (row, col)."""
    _event("unmark", cells=_cells(cells))


def flood() -> None:
    """A new BFS starts, with an empty queue."""
    _event("flood")


def enqueue(row: int, col: int) -> None:
    """A cell joins the queue."""
    _event("enqueue", cell=_cell(row, col))


def expand(row: int, col: int) -> None:
    """A cell leaves the queue."""
    _event("expand", cell=_cell(row, col))


def liberty(row: int, col: int) -> None:
    """The BFS counts an empty cell beside its group."""
    _event("liberty", cell=_cell(row, col))


def best(value: int, cells: Iterable[Sequence[int]] | None = None) -> None:
    """A new best for the whole run: the pieces now down, or else `cells`."""
    _event("best", value=int(value), cells=None if cells is None else _cells(cells))


def phase(name: str) -> None:
    """A new part of the run starts, such as the second colour."""
    _event("phase", name=str(name))


def note(text: str) -> None:
    """Your own caption for the next event."""
    _run.note = str(text)


def answer(value: int) -> None:
    """The search is over. A trace that never gets this far says that it was cut short."""
    _finish({"answer": int(value), "complete": True})


def solved(board: Sequence[Sequence[Any]]) -> None:
    """As answer(), where the answer is a filled board."""
    _finish({"answer": _grid(board), "complete": True})


def unsolvable() -> None:
    """As answer(), where there is no solution."""
    _finish({"answer": None, "complete": True})


def _event(event: str, **fields: object) -> None:
    if not _run.file:
        return
    if _run.events == _run.max_events > 0:
        _finish({"answer": None, "complete": False})
        print(f"steptrace: the trace stops at {_run.events} events", file=sys.stderr)
        return
    frame: FrameType | None = sys._getframe(2)
    while frame and frame.f_code.co_filename != _run.source:
        frame = frame.f_back
    fields = {"event": event, **fields, "line": frame and frame.f_lineno, "note": _run.note}
    _write({key: value for key, value in fields.items() if value is not None})
    _run.events += 1
    _run.note = None
    if event in _COUNTED:
        _run.counts[_COUNTED[event]] += 1


def _finish(summary: dict[str, object]) -> None:
    if _run.file:
        _write({"summary": {**summary, "counts": _run.counts}})
        _run.file.close()
        _run.file = None


def _write(record: object) -> None:
    if _run.file:
        _run.file.write(_encode(record).encode() + b"\n")


def _cell(row: int | None, col: int | None) -> list[int] | None:
    if row is None or col is None:
        return None
    return [int(row) - _run.first, int(col) - _run.first]


def _cells(cells: Iterable[Sequence[int]]) -> list[list[int] | None]:
    return [_cell(row, col) for row, col in cells]


def _grid(board: Sequence[Sequence[Any]]) -> list[list[int]]:
    def part(items: Sequence[Any], count: int | None) -> list[Any]:
        return list(items.rstrip("\r\n") if isinstance(items, str) else items)[_run.first :][:count]

    def number(cell: Any) -> int:
        return ord(cell) if isinstance(cell, str) and not cell.isdigit() else int(cell)

    return [[number(cell) for cell in part(row, _run.cols)] for row in part(board, _run.rows)]


def _code(source: str) -> list[str]:
    try:
        with open(source, "rb") as file:
            text = file.read()
    except OSError:
        print(f"steptrace: cannot read {source}, so the trace has no code", file=sys.stderr)
        return []
    try:
        return [line.decode("utf-8-sig") for line in text.splitlines()]
    except UnicodeDecodeError:
        return [line.decode("cp949", "replace") for line in text.splitlines()]
