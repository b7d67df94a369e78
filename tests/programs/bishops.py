"""Baekjoon 1799, with the mistake that the argument names, or with none for `right`."""

import sys

mistake = sys.argv[1]
n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
squares = [(r, c) for r in range(n) for c in range(n) if board[r][c]]


def right(squares, falling=lambda r, c: r - c):
    holder = {}

    def seat(rising, asked):
        for r, c in squares:
            diagonal = falling(r, c)
            if r + c == rising and diagonal not in asked:
                asked.add(diagonal)
                if diagonal not in holder or seat(holder[diagonal], asked):
                    holder[diagonal] = rising
                    return True
        return False

    return sum(seat(rising, set()) for rising in range(2 * n))


def rays(r, c, stop_at_zero=False):
    for down, across in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
        y, x = r + down, c + across
        while 0 <= y < n and 0 <= x < n and (board[y][x] or not stop_at_zero):
            yield y, x
            y, x = y + down, x + across


def greedy():
    bishops = set()
    for square in squares:
        if bishops.isdisjoint(rays(*square)):
            bishops.add(square)
    return len(bishops)


def marks_only(rest, marks):
    if not rest:
        return 0
    best = 0
    if rest[0] not in marks:
        marks.update(rays(*rest[0]))
        best = 1 + marks_only(rest[1:], marks)
        marks.difference_update(rays(*rest[0]))
    return max(best, marks_only(rest[1:], marks))


def blocked_rays(rest):
    if not rest:
        return 0
    attacked = set(rays(*rest[0], stop_at_zero=True))
    free = [square for square in rest[1:] if square not in attacked]
    return max(1 + blocked_rays(free), blocked_rays(rest[1:]))


def flat_parity():
    return sum(right([(r, c) for r, c in squares if (r * n + c) % 2 == side]) for side in (0, 1))


def short_array():
    used = [False] * 18
    for r, c in squares:
        used[r + c] = True
    return right(squares)


SOLVERS = {
    "right": lambda: right(squares),
    "greedy": greedy,
    "marks-only": lambda: marks_only(squares, set()),
    "flat-parity": flat_parity,
    "blocked-rays": lambda: blocked_rays(squares),
    "absolute-diagonal": lambda: right(squares, lambda r, c: abs(r - c)),
    "capped": lambda: min(right(squares), 2 * n - 2),
    "short-array": short_array,
}
print(SOLVERS[mistake]())
