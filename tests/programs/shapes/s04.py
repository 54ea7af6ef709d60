def solution(dices):
    lines = {
        'main': list(range(0, 40, 2)),
        'left': [13, 16, 19],
        'down': [22, 24],
        'right': [28, 27, 26],
        'up': [25, 30, 35],
        'top': [40],
    }
    after = {'main': 'top', 'left': 'up', 'down': 'up', 'right': 'up', 'up': 'top', 'top': 'end'}
    corner = {5: 'left', 10: 'down', 15: 'right'}

    answer = 0
    stack = [(0, 0, [['main', 0] for _ in range(4)])]
    while stack:
        cnt, score, tokens = stack.pop()
        if cnt == 10:
            if score > answer:
                answer = score
            continue

        for n in range(4):
            line, pos = tokens[n]
            if line == 'end':
                continue
            if line == 'main' and pos in corner:
                line, pos = corner[pos], -1
            pos += dices[cnt]
            # 길 끝을 넘어가면 다음 길로 갈아탄다
            while line != 'end' and pos >= len(lines[line]):
                pos -= len(lines[line])
                line = after[line]

            plus = 0
            if line != 'end':
                if [line, pos] in tokens:
                    continue
                plus = lines[line][pos]

            new_tokens = [t[:] for t in tokens]
            new_tokens[n][0] = line
            new_tokens[n][1] = pos
            stack.append((cnt + 1, score + plus, new_tokens))
    return answer


print(solution(list(map(int, input().split()))))
