import io
import sys
import time
from dataclasses import dataclass, field
from enum import Enum

sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")


class Side(Enum):
    LEFT = 1
    MIDDLE = 2
    RIGHT = 3


@dataclass
class Peg:
    side: Side
    disks: list = field(default_factory=list)

    def give(self, other):
        other.disks.append(self.disks.pop())
        time.sleep(0.001)
        print(f"盘 {other.disks[-1]}: {self.side.name.lower()} to {other.side.name.lower()}")


def solve(n, a, b, c):
    if n:
        solve(n - 1, a, c, b)
        a.give(c)
        solve(n - 1, b, a, c)


def main():
    try:
        n = int(input("How many? "))
    except ValueError:
        sys.exit("That is no number")
    pegs = [Peg(side) for side in Side]
    pegs[0].disks += reversed(range(1, n + 1))
    solve(n, *pegs)
    print(pegs[2], file=sys.stderr)
    print(pegs[2])
    exit()


if __name__ == "__main__":
    main()
