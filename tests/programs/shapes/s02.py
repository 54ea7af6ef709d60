# 주사위 윷놀이 - 상태 BFS
# 칸 이름: o = 바깥, a/b/c = 지름길, m = 가운데
graph = {'o%d' % n: 'o%d' % (n + 2) for n in range(0, 40, 2)}
graph.update({
    'a13': 'a16', 'a16': 'a19', 'a19': 'm25',
    'b22': 'b24', 'b24': 'm25',
    'c28': 'c27', 'c27': 'c26', 'c26': 'm25',
    'm25': 'm30', 'm30': 'm35', 'm35': 'o40',
    'o40': 'e0', 'e0': 'e0',
})
jump = {'o10': 'a13', 'o20': 'b22', 'o30': 'c28'}

arr = list(map(int, input().split()))
now = {('o0', 'o0', 'o0', 'o0'): 0}

for num in arr:
    nxt = {}
    for state, jumsu in now.items():
        for i, name in enumerate(state):
            if name == 'e0':
                continue
            to = jump.get(name, graph[name])
            for _ in range(num - 1):
                to = graph[to]
            if to != 'e0' and to in state:
                continue
            key = tuple(sorted(state[:i] + (to,) + state[i + 1:]))
            val = jumsu + int(to[1:])
            if nxt.get(key, -1) < val:
                nxt[key] = val
    now = nxt

print(max(now.values()))
