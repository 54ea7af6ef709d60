dice = list(map(int, input().split()))
GOAL = 32
after = list(range(1, 21)) + [GOAL, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, GOAL]
turns = {5: 21, 10: 24, 15: 26}
worth = list(range(0, 41, 2)) + [33, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]
best = 0


def play(who, turn, pieces, total):
    global best
    if turn == 10:
        best = max(best, total)
        return
    at = turns.get(pieces[who], after[pieces[who]])
    for _ in range(dice[turn] - 1):
        at = after[at]
    if at != GOAL and at in pieces:
        return
    pieces[who] = at
    for other in range(4):
        if pieces[other] != GOAL:
            play(other, turn + 1, pieces[:], total + worth[at])


play(0, 0, [0, 0, 0, 0], 0)
print(best)
