"""Draws a bishops run with matplotlib, with the same panels as steptrace's frames.

Usage: frames.py TRACE FRAMES_JSON OUT    (OUT is a folder for PNG frames, or a .gif)

It is given the finished trace, the chosen steps and the captions, so it only draws. There is one
figure; artists are made once and updated; shapes of a kind share one collection.
"""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.animation import PillowWriter
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import LineCollection, PatchCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import FancyBboxPatch, Rectangle
from matplotlib.text import Text

Record = dict[str, Any]
Cell = tuple[int, int]
Point = tuple[float, float]

WIDTH, HEIGHT, DPI = 1280, 720, 72
INK, GREY, FAINT = "#1c2230", "#8a96ab", "#e3e6ee"
BLUE, ORANGE, GREEN = "#0072b2", "#d55e00", "#009e73"
CARDS = {
    "BOARD": (24, 62, 456, 562),
    "SEARCH TREE": (496, 62, 760, 298),
    "CODE": (496, 374, 532, 250),
    "SO FAR": (1040, 374, 216, 250),
}
COUNTS = ("nodes", "placements", "prunes", "depth", "best")
BOARD_LEFT, BOARD_TOP, BOARD_SIDE = 62, 122, 390
CODE_TOP, CODE_LEADING = 414, 19


def lay_out_tree(events: list[Record]) -> tuple[list[Point], list[int | None]]:
    """Each node's place and parent, in the order of entry."""
    parents: list[int | None] = []
    spans: list[list[int]] = []
    path: list[int] = []
    leaves = 0
    for event in events:
        if event["event"] == "enter":
            parents.append(path[-1] if path else None)
            spans.append([leaves, leaves, len(path)])
            path.append(len(parents) - 1)
        elif event["event"] == "leave":
            node = path.pop()
            leaves += node == len(parents) - 1
            spans[node][1] = leaves
    deepest = max(depth for _, _, depth in spans)
    places = [
        (516 + 720 * (first + last) / 2 / leaves, 108 + 236 * depth / deepest)
        for first, last, depth in spans
    ]
    return places, parents


@dataclass
class State:
    pieces: list[Cell] = field(default_factory=list)
    marks: set[Cell] = field(default_factory=set)
    path: list[int] = field(default_factory=list)
    pruned_at: list[int] = field(default_factory=list)
    best_leaf: list[int] = field(default_factory=list)
    nodes: int = 0
    best: int = 0
    last: Record = field(default_factory=dict)

    def apply(self, event: Record) -> None:
        self.last = event
        match event["event"]:
            case "enter":
                self.path.append(self.nodes)
                self.nodes += 1
            case "leave":
                self.path.pop()
            case "place":
                self.pieces.append(tuple(event["cell"]))
            case "undo":
                self.pieces.remove(tuple(event["cell"]))
            case "mark":
                self.marks.update(map(tuple, event["cells"]))
            case "unmark":
                self.marks.difference_update(map(tuple, event["cells"]))
            case "prune":
                self.pruned_at.append(self.path[-1])
            case "best":
                self.best, self.best_leaf = event["value"], self.path[-1:]


class Picture:
    def __init__(self, header: Record, events: list[Record]) -> None:
        self.figure = Figure(figsize=(WIDTH / DPI, HEIGHT / DPI), dpi=DPI, facecolor="#f3f4f8")
        FigureCanvasAgg(self.figure)
        self.axes: Axes = self.figure.add_axes((0, 0, 1, 1), xlim=(0, WIDTH), ylim=(HEIGHT, 0))
        self.axes.set_axis_off()
        self.steps = len(events)
        self.text(24, 38, "Bishops", 26, weight="bold")
        self.text(156, 38, header.get("about", ""), 17, color=GREY)
        self.step = self.text(1256, 38, "", 16, color=GREY, ha="right")
        for name, (x, y, width, height) in CARDS.items():
            self.box(x, y, width, height, "white")
            self.text(x + 16, y + 20, name, 13, color=GREY, weight="bold")
        self.add_board(header["board"])
        self.add_tree(events)
        self.lit = Rectangle((504, 0), 516, CODE_LEADING, color="#f9e4d5")
        self.axes.add_patch(self.lit)
        for number, line in enumerate(header["code"]):
            y = CODE_TOP + number * CODE_LEADING
            self.text(508, y, f"{number + 1:2}  {line}", 14, family="monospace")
        self.counts: dict[str, Text] = {}
        for row, name in enumerate(COUNTS):
            self.text(1056, 434 + 38 * row, name, 16, color=GREY)
            self.counts[name] = self.text(1240, 434 + 38 * row, "", 19, ha="right", weight="bold")
        self.box(24, 640, 96, 34, ORANGE)
        self.badge = self.text(72, 657, "", 14, color="white", ha="center", weight="bold")
        self.caption = self.text(136, 657, "", 19)
        self.line(color=FAINT, linewidth=6).set_data([24, 1256], [697, 697])
        self.progress = self.line(color=BLUE, linewidth=6)

    def text(self, x: float, y: float, text: str, size: float, **style: Any) -> Text:
        return self.axes.text(x, y, text, fontsize=size, va="center", **{"color": INK, **style})

    def box(self, x: float, y: float, width: float, height: float, color: str) -> None:
        rounded = "round,pad=0,rounding_size=9"
        self.axes.add_patch(FancyBboxPatch((x, y), width, height, rounded, fc=color, ec=FAINT))

    def line(self, **style: Any) -> Line2D:
        return self.axes.add_line(Line2D([], [], **style))

    def dots(self, marker: str, size: float, color: str, edge: float = 0) -> Line2D:
        return self.line(ls="none", marker=marker, ms=size, color=color, mew=edge)

    def centre(self, cell: Cell) -> Point:
        row, col = cell
        return BOARD_LEFT + (col + 0.5) * self.square, BOARD_TOP + (row + 0.5) * self.square

    def add_board(self, board: list[list[int]]) -> None:
        self.square = side = BOARD_SIDE / len(board)
        squares = []
        for row, values in enumerate(board):
            x, y = self.centre((row, row))
            self.text(x, BOARD_TOP - 12, str(row), 14, color=GREY, ha="center")
            self.text(BOARD_LEFT - 14, y, str(row), 14, color=GREY, ha="center")
            for col, value in enumerate(values):
                x, y = BOARD_LEFT + col * side, BOARD_TOP + row * side
                shade = "#f7efdf" if (row + col) % 2 else "#dcc7a0"
                squares.append(Rectangle((x, y), side, side, fc=shade))
                if not value:
                    squares.append(Rectangle((x + 6, y + 6), side - 12, side - 12, fc="#a9adb8"))
        self.axes.add_collection(PatchCollection(squares, match_original=True))
        self.marks = self.dots("o", side / 6, ORANGE)
        self.pieces = self.dots("$♝$", side * 0.7, INK)
        self.blame = self.line(color=ORANGE, linewidth=3, linestyle="--")
        self.cross = self.dots("x", side / 3, ORANGE, edge=5)
        legend = [("$♝$", INK, "placed"), ("o", ORANGE, "marked")]
        legend += [("s", "#a9adb8", "not allowed"), ("X", ORANGE, "pruned")]
        for index, (marker, color, label) in enumerate(legend):
            x, y = 72 + index % 2 * 200, 556 + index // 2 * 38
            show(self.dots(marker, 18, color), [(x, y)])
            self.text(x + 24, y, label, 15, color=GREY)

    def add_tree(self, events: list[Record]) -> None:
        self.places, parents = lay_out_tree(events)
        above = [self.places[node if up is None else up] for node, up in enumerate(parents)]
        self.edges = list(np.array(list(zip(above, self.places, strict=True))))
        self.axes.add_collection(LineCollection(self.edges, colors=FAINT, linewidths=1))
        show(self.dots("o", 5, FAINT), self.places)
        self.seen_edges = LineCollection([], colors=GREY, linewidths=1)
        self.axes.add_collection(self.seen_edges)
        self.seen = self.dots("o", 5, GREY)
        self.prunes = self.dots("x", 4, ORANGE, edge=1.2)
        self.path = self.line(color=BLUE, linewidth=3, marker="o", ms=8)
        self.best = self.dots("D", 9, GREEN)

    def update(self, state: State, frame: Record) -> None:
        event = state.last
        prune = event if event.get("event") == "prune" else {}
        ends = [self.centre(prune[key]) for key in ("cell", "by") if key in prune]
        show(self.pieces, [self.centre(cell) for cell in state.pieces])
        show(self.marks, [self.centre(cell) for cell in sorted(state.marks)])
        show(self.cross, ends[:1])
        show(self.blame, ends)
        self.seen_edges.set_segments(self.edges[: state.nodes])
        show(self.seen, self.places[: state.nodes])
        pruned = [self.places[node] for node in state.pruned_at]
        show(self.prunes, [(x - 5, y + 12) for x, y in pruned])
        show(self.path, [self.places[node] for node in state.path])
        show(self.best, [self.places[node] for node in state.best_leaf])
        self.lit.set_visible("line" in event)
        self.lit.set_y(CODE_TOP + (event.get("line", 0) - 1.5) * CODE_LEADING)
        values = {**frame["counts"], "depth": len(state.path), "best": state.best}
        for name, text in self.counts.items():
            text.set_text(f"{values[name]:,}")
        self.step.set_text(f"step {frame['step']:,} / {self.steps:,}")
        self.badge.set_text(event.get("event", "start").upper())
        self.caption.set_text(frame["caption"])
        self.progress.set_data([24, 24 + 1232 * frame["step"] / self.steps], [697, 697])


def show(line: Line2D, points: list[Point]) -> None:
    line.set_data([x for x, _ in points], [y for _, y in points])


def play(picture: Picture, events: list[Record], frames: list[Record]) -> Iterator[Record]:
    state, applied = State(), 0
    for frame in frames:
        for event in events[applied : frame["step"]]:
            state.apply(event)
        applied = frame["step"]
        picture.update(state, frame)
        yield frame


def main(trace: Path, manifest: Path, out: Path) -> None:
    header, *events, _ = map(json.loads, trace.read_text(encoding="utf-8").splitlines())
    frames = json.loads(manifest.read_text(encoding="utf-8"))["frames"]
    picture = Picture(header, events)
    if out.suffix == ".gif":
        writer = PillowWriter(fps=1)
        with writer.saving(picture.figure, out, DPI):
            for _ in play(picture, events, frames):
                writer.grab_frame()
    else:
        out.mkdir(exist_ok=True)
        for frame in play(picture, events, frames):
            picture.figure.savefig(out / frame["file"])


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*map(Path, sys.argv[1:]))
