def solve(idx, cur_sum):
    global max_sum
    if idx == len(yut):
        max_sum = max(max_sum, cur_sum)
        return
    for j in range(4):
        now = piece[j]
        if now == GOAL:
            continue
        nxt = table[now][yut[idx] - 1]
        if nxt != GOAL and nxt in piece:
            continue
        piece[j] = nxt
        solve(idx + 1, cur_sum + nxt % 100)
        piece[j] = now


# 안쪽 칸은 100을 더해서 구분, 1~5칸 갔을 때의 위치
GOAL = 200
table = {}
for n in range(0, 42, 2):
    table[n] = []
    for d in range(1, 6):
        if n + 2 * d > 40:
            table[n].append(GOAL)
        else:
            table[n].append(n + 2 * d)
table[10] = [113, 116, 119, 125, 130]
table[113] = [116, 119, 125, 130, 135]
table[116] = [119, 125, 130, 135, 40]
table[119] = [125, 130, 135, 40, GOAL]
table[20] = [122, 124, 125, 130, 135]
table[122] = [124, 125, 130, 135, 40]
table[124] = [125, 130, 135, 40, GOAL]
table[30] = [128, 127, 126, 125, 130]
table[128] = [127, 126, 125, 130, 135]
table[127] = [126, 125, 130, 135, 40]
table[126] = [125, 130, 135, 40, GOAL]
table[125] = [130, 135, 40, GOAL, GOAL]
table[130] = [135, 40, GOAL, GOAL, GOAL]
table[135] = [40, GOAL, GOAL, GOAL, GOAL]

yut = list(map(int, input().split()))
piece = [0, 0, 0, 0]
max_sum = 0
solve(0, 0)
print(max_sum)
