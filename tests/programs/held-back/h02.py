road = [
    [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40],
    [10, 13, 16, 19, 25, 30, 35, 40],
    [20, 22, 24, 25, 30, 35, 40],
    [30, 28, 27, 26, 25, 30, 35, 40]
]

def is_same(r1, c1, r2, c2):
    if r1 == r2 and c1 == c2:
        return True
    if road[r1][c1] == 40 and road[r2][c2] == 40:
        return True
    if r1 > 0 and r2 > 0 and c1 > 0 and c2 > 0:
        if road[r1][c1] == road[r2][c2]:
            return True
    return False

def can_go(mal, r, c):
    for mr, mc in mal:
        if mr == -1:
            continue
        if is_same(r, c, mr, mc):
            return False
    return True

def dfs(n, total, mal):
    global ans
    if n == 10:
        if total > ans:
            ans = total
        return
    for k in range(4):
        r, c = mal[k]
        if r == -1:
            continue
        c += nums[n]
        new_mal = mal[:]
        if c >= len(road[r]):  # 도착
            new_mal[k] = (-1, -1)
            dfs(n+1, total, new_mal)
            continue
        if r == 0 and c in (5, 10, 15):
            r = c // 5
            c = 0
        if can_go(mal, r, c):
            new_mal[k] = (r, c)
            dfs(n+1, total+road[r][c], new_mal)

nums = list(map(int, input().split()))
ans = 0
dfs(0, 0, [(0, 0)]*4)
print(ans)
