"""A queens program that misbehaves as the first argument says, from N = 3 on."""

import os
import subprocess
import sys
import time

habit = sys.argv[1]
if habit == "deaf":
    print(1)
    sys.exit()
n = int(input())
if n >= 3 and habit in ("abandon", "hang"):
    # The child keeps standard output open, and the second argument hears of it.
    child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(60)"])
    with open(sys.argv[2], "a") as file:
        print(os.getpid(), child.pid, file=file)
if n >= 3:
    if habit == "hang":
        time.sleep(60)
    elif habit == "crash":
        raise ValueError("\x1b[31mthe last words")
    elif habit == "chatter":
        print("debug:", n)
    elif habit == "mutter":
        print("debug\n" * 500_000, file=sys.stderr)
    elif habit == "silence":
        sys.exit()
    while habit == "flood":
        print("y" * 1000)
print([1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200][n - 1])
