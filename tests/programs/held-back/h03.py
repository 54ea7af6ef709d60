from itertools import product

GOAL = 21
red = [i + 1 for i in range(33)]
red[GOAL] = GOAL
red[24] = 30
red[26] = 30
red[32] = 20
blue = {5: 22, 10: 25, 15: 27}

point = [2 * i for i in range(21)] + [0]
point += [13, 16, 19]   # 22 ~ 24
point += [22, 24]       # 25 ~ 26
point += [28, 27, 26]   # 27 ~ 29
point += [25, 30, 35]   # 30 ~ 32


def simulate(order):
    pieces = [0] * 4
    total = 0
    for turn in range(10):
        who = order[turn]
        now = pieces[who]
        if now == GOAL:
            return 0
        steps = nums[turn]
        if now in blue:
            now = blue[now]
            steps -= 1
        while steps > 0:
            now = red[now]
            steps -= 1
        if now != GOAL and now in pieces:
            return 0
        pieces[who] = now
        total += point[now]
    return total


nums = [int(s) for s in input().split()]
best = 0
# the first die always goes to piece 0
for case in product(range(4), repeat=9):
    best = max(best, simulate((0,) + case))
print(best)
