import sys

pegs = {"A": list(range(int(sys.stdin.readline()), 0, -1)), "B": [], "C": []}
count = 0


def move(n, source, target, spare=None, *, quiet=False):
    global count
    if n == 0:
        return 0
    spare = spare or ({"A", "B", "C"} - {source, target}).pop()
    before = move(n - 1, source, spare)
    pegs[target].append(pegs[source].pop())
    count += 1
    print("%2d." % count, source, "→", target, sep="\t", end=" ")
    print(pegs)
    return before + 1 + move(n - 1, spare, target)


print("Total: {:>4} ({:.2f} a disk)".format(move(len(pegs["A"]), "A", "C"), count / 3))
