import math
import sys

sys.setrecursionlimit(10**6)
(n,) = map(int, sys.stdin.read().split())
names = "ABC" if n % 2 else "ACB"
for m in range(1, 1 << n):
    match (m & m - 1) % 3, ((m | m - 1) + 1) % 3:
        case a, b:
            sys.stdout.write(f"disk {int(math.log2(m & -m)) + 1} {names[a]}{names[b]}\r\n")
print(1 // (n - 3))
