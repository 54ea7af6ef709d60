from collections import deque

board = [
    [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40],
    [10, 13, 16, 19, 25, 30, 35, 40],
    [20, 22, 24, 25, 30, 35, 40],
    [30, 28, 27, 26, 25, 30, 35, 40],
]


def is_finished(piece):
    return piece[1] >= len(board[piece[0]])


def is_same(a, b):
    if a == b:
        return True
    left_a = len(board[a[0]]) - a[1]
    left_b = len(board[b[0]]) - b[1]
    if left_a == 1 and left_b == 1:
        return True
    if a[0] != 0 and b[0] != 0:
        return left_a == left_b and left_a <= 4
    return False


def move_piece(piece, count):
    route, index = piece
    index += count
    if route == 0:
        if index == 5:
            return (1, 0)
        elif index == 10:
            return (2, 0)
        elif index == 15:
            return (3, 0)
    return (route, index)


def bfs(dices):
    max_score = 0
    queue = deque()
    queue.append((0, 0, [(0, 0)] * 4))
    while queue:
        turn, score, pieces = queue.popleft()
        if turn == 10:
            max_score = max(max_score, score)
            continue
        for i in range(4):
            if is_finished(pieces[i]) or pieces[i] in pieces[:i]:
                continue
            moved = move_piece(pieces[i], dices[turn])
            gain = 0
            if not is_finished(moved):
                if any(is_same(moved, other) for other in pieces):
                    continue
                gain = board[moved[0]][moved[1]]
            new_pieces = list(pieces)
            new_pieces[i] = moved
            queue.append((turn + 1, score + gain, new_pieces))
    return max_score


if __name__ == "__main__":
    print(bfs(list(map(int, input().split()))))
