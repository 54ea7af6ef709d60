from itertools import product

ROAD = [
    [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40],
    [10, 13, 16, 19, 25, 30, 35, 40],
    [20, 22, 24, 25, 30, 35, 40],
    [30, 28, 27, 26, 25, 30, 35, 40],
]


def where(r, k):
    # 25, 30, 35, 40은 여러 길이 같이 쓰는 칸
    left = len(ROAD[r]) - k
    if left == 1:
        return (9, 1)
    if r > 0 and left <= 4:
        return (9, left)
    return (r, k)


def play(case):
    road = [0] * 4
    idx = [0] * 4
    spot = [None] * 4
    s = 0
    for h, d in zip(case, dice):
        r, k = road[h], idx[h]
        if k >= len(ROAD[r]):
            return 0
        k += d
        if r == 0 and k in (5, 10, 15):
            r, k = k // 5, 0
        road[h], idx[h] = r, k
        if k >= len(ROAD[r]):
            spot[h] = None
            continue
        w = where(r, k)
        if w in spot:
            return 0
        spot[h] = w
        s += ROAD[r][k]
    return s


dice = list(map(int, input().split()))
best = 0
# 첫 번째 말은 0번으로 고정
for rest in product(range(4), repeat=9):
    best = max(best, play((0,) + rest))
print(best)
