roads = [
    [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40],
    [10, 13, 16, 19, 25, 30, 35, 40],
    [20, 22, 24, 25, 30, 35, 40],
    [30, 28, 27, 26, 25, 30, 35, 40],
]
standing = [0] * 4  # the number under each horse
dice = list(map(int, input().split()))
horses = [(0, 0)] * 4
answer = 0


def dfs(turn, total):
    global answer
    if turn == 10:
        answer = max(answer, total)
        return
    for i in range(4):
        road, idx = before = horses[i]
        if idx >= len(roads[road]):
            continue
        idx += dice[turn]
        if road == 0 and idx in (5, 10, 15):
            road, idx = idx // 5, 0
        number = roads[road][idx] if idx < len(roads[road]) else 0
        was, standing[i] = standing[i], 0
        if number == 0 or number not in standing:
            horses[i], standing[i] = (road, idx), number
            dfs(turn + 1, total + number)
        horses[i], standing[i] = before, was


dfs(0, 0)
print(answer)
