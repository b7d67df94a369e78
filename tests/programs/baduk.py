"""Baekjoon 16988, with the mistake that the argument names, or with none for `right`.

It crashes on a board that breaks one of the judge's promises.
"""

import sys
from itertools import combinations

mistake = sys.argv[1]
n, m = map(int, input().split())
board = {(r, c): int(v) for r in range(n) for c, v in enumerate(input().split())}
empty = [point for point in board if board[point] == 0]


def beside(point):
    r, c = point
    rows, cols = (m, n) if mistake == "swapped-sides" else (n, m)
    around = ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c))
    return [(y, x) for y, x in around if 0 <= y < rows and 0 <= x < cols and (y, x) in board]


def groups(colour, filled=(), leave_early=False):
    """Each group's stones, and its liberties once for each stone beside them."""
    seen = set()
    for first, stone_colour in board.items():
        if stone_colour != colour or first in seen:
            continue
        seen.add(first)
        stones, liberties = [first], []
        for stone in stones:
            for point in beside(stone):
                if leave_early and liberties:
                    break
                if board[point] == colour and point not in seen:
                    seen.add(point)
                    stones.append(point)
                elif board[point] == 0 and point not in filled:
                    liberties.append(point)
        yield stones, liberties


def early_exit(pair):
    return sum(len(stones) for stones, liberties in groups(2, pair, True) if not liberties)


def by_tables():
    table = {}
    for stones, liberties in groups(2):
        needs = frozenset(liberties)
        if len(liberties if mistake == "double-count" else needs) <= 2:
            earlier = 0 if mistake == "overwritten" else table.get(needs, 0)
            table[needs] = earlier + len(stones)

    def worth(pair):
        together = table.get(frozenset(pair), 0)
        alone = sum(table.get(frozenset([point]), 0) for point in pair)
        if mistake == "pair-without-singles":
            return max(together, alone)
        return alone + together * (2 if mistake == "counted-per-stone" else 1)

    points = set().union(*table)
    if mistake == "one-group-pairs":
        return max(
            (worth(needs) if len(needs) == 2 else table[needs] for needs in table), default=0
        )
    if mistake != "needs-two-candidates":
        points.update(empty[:2])
    return max(map(worth, combinations(points, 2)), default=0)


assert 3 <= n <= 20 and 3 <= m <= 20 and len(board) == n * m and len(empty) >= 2
if mistake == "right":
    assert all(liberties for colour in (1, 2) for _, liberties in groups(colour))
if mistake == "early-exit":
    print(max(map(early_exit, combinations(empty, 2))))
elif mistake == "byte-counter":
    print(by_tables() % 256)
else:
    print(by_tables())
