import functools
import itertools


def moves(n, a="A", b="B", c="C"):
    if n > 0:
        yield from moves(n - 1, a, c, b)
        yield a, c
        yield from moves(n - 1, b, a, c)


@functools.lru_cache(maxsize=None)
def length(n):
    return 2 * length(n - 1) + 1 if n else 0


n = int(input())
for number, pair in zip(itertools.count(1), moves(n)):
    print(number, *pair)
print(length(n), 2**64 - 1, (lambda x: x / 7)(length(n)))
