from itertools import product

# 0~20 바깥, 21~23 왼쪽, 24~25 아래, 26~28 오른쪽, 29~31 가운데
outer = list(range(21))
path10 = outer[:6] + [21, 22, 23, 29, 30, 31, 20]
path20 = outer[:11] + [24, 25, 29, 30, 31, 20]
path30 = outer[:16] + [26, 27, 28, 29, 30, 31, 20]
paths = [outer, path10, path20, path30]
point = [i * 2 for i in range(21)] + [13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35]


def play(order):
    way = [0] * 4
    step = [0] * 4
    visited = [False] * 32
    total = 0
    for t in range(10):
        p = order[t]
        path = paths[way[p]]
        if step[p] >= len(path):
            return 0
        visited[path[step[p]]] = False
        step[p] += dice[t]
        if step[p] >= len(path):
            continue
        cell = path[step[p]]
        if visited[cell]:
            return 0
        visited[cell] = True
        total += point[cell]
        if cell == 5:
            way[p] = 1
        elif cell == 10:
            way[p] = 2
        elif cell == 15:
            way[p] = 3
    return total


dice = [int(x) for x in input().split()]
best = 0
# 첫 번째는 어느 말이든 똑같다
for case in product(range(4), repeat=9):
    best = max(best, play((0,) + case))
print(best)
