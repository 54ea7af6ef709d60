def get_next(p, n):
    if p in corner:
        p = corner[p]
        n -= 1
    for _ in range(n):
        p = jump.get(p, p + 1)
        if p > 31:
            return None
    return p


def back(idx, waiting, on_board, acc):
    if idx == 10:
        totals.add(acc)
        return
    n = nums[idx]

    # 1. 새 말을 올린다
    if waiting > 0 and n not in on_board:
        back(idx + 1, waiting - 1, on_board + [n], acc + board[n])

    # 2. 판 위의 말을 옮긴다
    for p in on_board:
        rest = [q for q in on_board if q != p]
        np = get_next(p, n)
        if np is None:
            back(idx + 1, waiting, rest, acc)
        elif np not in rest:
            back(idx + 1, waiting, rest + [np], acc + board[np])


board = [i * 2 for i in range(20)]  # 0 ~ 19
board += [13, 16, 19]               # 20 ~ 22
board += [22, 24]                   # 23 ~ 24
board += [28, 27, 26]               # 25 ~ 27
board += [25, 30, 35, 40]           # 28 ~ 31
corner = {5: 20, 10: 23, 15: 25}
jump = {19: 31, 22: 28, 24: 28}

nums = list(map(int, input().split()))
totals = set()
back(0, 4, [], 0)
print(max(totals))
