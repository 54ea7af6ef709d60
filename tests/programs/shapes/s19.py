road = [
    [i * 2 for i in range(21)],
    [10, 13, 16, 19],
    [20, 22, 24],
    [30, 28, 27, 26],
    [25, 30, 35],
]
OUT = [-1, -1]

def go(r, c, n):
    if r == 0 and c in (5, 10, 15):
        r = c // 5
        c = 0
    c += n
    if 1 <= r <= 3 and c >= len(road[r]):
        c -= len(road[r])
        r = 4
    if r == 4 and c >= 3:  # 40부터는 바깥 길
        r = 0
        c += 17
    if r == 0 and c > 20:
        return OUT
    return [r, c]

def dfs(idx, total, mal):
    global ans
    if idx == 10:
        if total > ans:
            ans = total
        return
    for k in range(4):
        if mal[k] == OUT:
            continue
        nr, nc = go(mal[k][0], mal[k][1], arr[idx])
        tmp = mal[:]
        tmp[k] = [nr, nc]
        if nr == -1:
            dfs(idx+1, total, tmp)
        elif [nr, nc] not in mal:
            dfs(idx+1, total+road[nr][nc], tmp)

arr = list(map(int, input().split()))
ans = 0
dfs(0, 0, [[0, 0] for _ in range(4)])
print(ans)
