"""Times Python's json on a JSON Lines trace, and prints the seconds and the number of lines.

Usage: json_lines.py read TRACE
       json_lines.py write TRACE COPY

Only the loop is timed: not Python's start and, for writing, not making the events.
"""

import json
import sys
import time
from pathlib import Path


def read(trace: Path) -> tuple[float, int]:
    start, lines = time.perf_counter(), 0
    with trace.open(encoding="utf-8") as file:
        for line in file:
            json.loads(line)
            lines += 1
    return time.perf_counter() - start, lines


def write(trace: Path, copy: Path) -> tuple[float, int]:
    with trace.open(encoding="utf-8") as file:
        records = [json.loads(line) for line in file]
    # One encoder for all lines: json.dumps with options would make a new one for each.
    encode = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode
    start = time.perf_counter()
    with copy.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(encode(record) + "\n" for record in records)
    return time.perf_counter() - start, len(records)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["read", source]:
            print(*read(Path(source)))
        case ["write", source, target]:
            print(*write(Path(source), Path(target)))
        case _:
            sys.exit(__doc__)
