"""Baekjoon 2178, with the mistake that the argument names, or with none for `right`.

It crashes on a maze that breaks one of the judge's promises.
"""

import sys

mistake = sys.argv[1]
n, m = map(int, input().split())
maze = [input() for _ in range(n)]
assert 2 <= n <= 100 and 2 <= m <= 100 and maze[0][0] == "1"
ways = [(0, 1), (1, 0), (0, -1), (-1, 0)]
if mistake == "never-up":
    ways.pop()
lengths = {(0, 0): 1}
queue = [(0, 0)]
for r, c in queue:
    for down, across in ways:
        y, x = r + down, c + across
        if 0 <= y < n and 0 <= x < m and maze[y][x] == "1" and (y, x) not in lengths:
            lengths[y, x] = lengths[r, c] + 1
            queue.append((y, x))
if mistake == "short-array":
    assert n < 100 and m < 100
print(lengths[n - 1, m - 1] if mistake == "right" else lengths.get((n - 1, m - 1), 0))
