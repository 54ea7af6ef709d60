NEXT = [
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 32,
    22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32]
SCORE = [
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
    13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]
BLUE = {5: 21, 10: 24, 15: 26}
dice = list(map(int, input().split()))


def walk(at, pips):
    at = BLUE.get(at, NEXT[at])
    for _ in range(pips - 1):
        at = NEXT[at]
    return at


def best(turn, horses):
    if turn == 10:
        return 0
    most = 0
    for i in range(4):
        at = horses[i]
        if i > 0 and horses[i - 1] == at:
            continue
        if at == 32:
            continue
        to = walk(at, dice[turn])
        if to != 32 and to in horses:
            continue
        moved = sorted(horses[:i] + [to] + horses[i + 1:])
        most = max(most, SCORE[to] + best(turn + 1, moved))
    return most


print(best(0, [0, 0, 0, 0]))
