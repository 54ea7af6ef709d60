import sys
sys.setrecursionlimit(10**6)

# 바깥 칸은 점수 그대로, 안쪽 칸은 100(200, 300, 400) + 점수
OUT = -1

def one_step(p, first):
  if first and p == 10:
    return 113
  elif first and p == 20:
    return 222
  elif first and p == 30:
    return 328
  elif p == 40:
    return OUT
  elif p < 40:
    return p + 2
  elif p in (119, 224, 326):
    return 425
  elif p == 435:
    return 40
  elif p < 200:
    return p + 3
  elif p < 300:
    return p + 2
  elif p < 400:
    return p - 1
  else:
    return p + 5

def go(t, horses):
  if t == 10:
    return 0
  key = (t, horses)
  if key in dp:
    return dp[key]
  mx = 0
  for h in horses:
    if h == OUT:
      continue
    p = h
    for j in range(D[t]):
      p = one_step(p, j == 0)
      if p == OUT:
        break
    if p != OUT and p in horses:
      continue
    gain = 0 if p == OUT else p % 100
    tmp = list(horses)
    tmp.remove(h)
    tmp.append(p)
    mx = max(mx, gain + go(t + 1, tuple(sorted(tmp))))
  dp[key] = mx
  return mx

D = list(map(int, sys.stdin.readline().split()))
dp = dict()
print(go(0, (0, 0, 0, 0)))
