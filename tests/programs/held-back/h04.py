# 17825 주사위 윷놀이
# 칸 번호 = 점수, 안쪽 칸은 100을 더해서 구분
path = {}
path[0] = list(range(0, 41, 2))
path[10] = [10, 113, 116, 119, 125, 130, 135, 40]
path[20] = [20, 122, 124, 125, 130, 135, 40]
path[30] = [30, 128, 127, 126, 125, 130, 135, 40]


def solve(n):
    if n == len(yut):
        return 0

    ret = 0
    for h in range(4):
        if done[h]:
            continue
        p, d = line[h], dist[h]
        nd = d + yut[n]

        if nd >= len(path[p]):
            old = where[h]
            done[h] = True
            where[h] = -1
            ret = max(ret, solve(n + 1))
            where[h] = old
            done[h] = False
            continue

        cell = path[p][nd]
        if cell in where:
            continue

        where[h] = cell
        if cell in (10, 20, 30):
            line[h], dist[h] = cell, 0
        else:
            dist[h] = nd
        ret = max(ret, cell % 100 + solve(n + 1))
        line[h], dist[h] = p, d
        where[h] = path[p][d]
    return ret


yut = list(map(int, input().split()))
line = [0] * 4
dist = [0] * 4
where = [0] * 4
done = [False] * 4
print(solve(0))
