from collections import deque

END = 32
red = [0] * 33
for i in range(20):
    red[i] = i + 1
red[20] = END
red[21], red[22], red[23] = 22, 23, 29
red[24], red[25] = 25, 29
red[26], red[27], red[28] = 27, 28, 29
red[29], red[30], red[31] = 30, 31, 20
blue = {5: 21, 10: 24, 15: 26}

value = [0] * 33
for i in range(1, 21):
    value[i] = i * 2
value[21:24] = [13, 16, 19]
value[24:26] = [22, 24]
value[26:29] = [28, 27, 26]
value[29:32] = [25, 30, 35]


def move(pos, cnt):
    if pos in blue:
        pos = blue[pos]
        cnt -= 1
    while cnt > 0 and pos != END:
        pos = red[pos]
        cnt -= 1
    return pos


def bfs():
    res = 0
    q = deque()
    q.append((0, 0, [0, 0, 0, 0]))
    while q:
        turn, s, state = q.popleft()
        if turn == 10:
            res = max(res, s)
            continue
        for pos in set(state):
            if pos == END:
                continue
            npos = move(pos, arr[turn])
            if npos != END and npos in state:
                continue
            temp = state.copy()
            temp.remove(pos)
            temp.append(npos)
            q.append((turn + 1, s + value[npos], temp))
    return res


arr = list(map(int, input().split()))
print(bfs())
