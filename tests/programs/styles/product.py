from itertools import product

NEXT = [
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 32,
    22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32]
SCORE = [
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
    13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]
BLUE = {5: 21, 10: 24, 15: 26}
dice = list(map(int, input().split()))


def walk(at, pips):
    at = BLUE.get(at, NEXT[at])
    for _ in range(pips - 1):
        at = NEXT[at]
    return at


def act_out(order):
    horses = [0, 0, 0, 0]
    total = 0
    for turn in range(10):
        at = horses[order[turn]]
        if at == 32:
            return 0
        to = walk(at, dice[turn])
        if to != 32 and to in horses:
            return 0
        horses[order[turn]] = to
        total += SCORE[to]
    return total


best = 0
for order in product(range(4), repeat=10):
    best = max(best, act_out(order))
print(best)
