graph = [
    [1], [2], [3], [4], [5], [6, 21], [7], [8], [9], [10], [11, 24],
    [12], [13], [14], [15], [16, 26], [17], [18], [19], [20], [32], [22],
    [23], [29], [25], [29], [27], [28], [29], [30], [31], [20], [32],
]
score = [
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
    13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0,
]
dice = list(map(int, input().split()))
horses = [0] * 4
answer = 0


def dfs(turn, total):
    global answer
    if turn == 10:
        answer = max(answer, total)
        return
    for i in range(4):
        cur = horses[i]
        nxt = graph[cur][-1]
        for _ in range(dice[turn] - 1):
            nxt = graph[nxt][0]
        if nxt != 32 and nxt in horses:
            continue
        horses[i] = nxt
        dfs(turn + 1, total + score[nxt])
        horses[i] = cur


dfs(0, 0)
print(answer)
