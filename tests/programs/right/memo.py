onward = [
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 32,
    22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32]
score = [
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
    13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]
shortcut = {5: 21, 10: 24, 15: 26}
dice = list(map(int, input().split()))
at, seen, best = [0, 0, 0, 0], {}, 0


def search(turn, total):
    global best
    best = max(best, total)
    if turn == 10 or total + 40 * (10 - turn) <= best:
        return
    key = turn
    for square in at:
        key = key * 33 + square
    if seen.get(key, -9) >= total:
        return
    seen[key] = total
    for i in range(4):
        old = at[i]
        if old == 32:
            continue
        to = shortcut.get(old, onward[old])
        for _ in range(dice[turn] - 1):
            to = onward[to]
        if to != 32 and (at[0] == to or at[1] == to or at[2] == to or at[3] == to):
            continue
        at[i] = to
        search(turn + 1, total + score[to])
        at[i] = old
        if old == 0:
            break


search(0, 0)
print(best)
