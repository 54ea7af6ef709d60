def dfs(n, sm):
    global mx
    if n==10:
        mx = max(mx, sm)
        return

    for j in range(4):
        s = loc[j]
        if s==99: continue          # 이미 도착한 말

        e = s
        for t in range(lst[n]):
            if t==0 and e==5:       e = 21
            elif t==0 and e==10:    e = 24
            elif t==0 and e==15:    e = 26
            elif e==23 or e==25:    e = 29
            elif e==31:             e = 20
            elif e==20:
                e = 99
                break
            else:                   e += 1

        if e==99:
            loc[j] = 99
            v[s] = 0
            dfs(n+1, sm)
            v[s] = 1
            loc[j] = s
        elif v[e]==0:
            v[s], v[e] = 0, 1
            loc[j] = e
            dfs(n+1, sm+tbl[e])
            loc[j] = s
            v[s], v[e] = 1, 0

tbl = [0,2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,38,40,
       13,16,19,
       22,24,
       28,27,26,
       25,30,35]
lst = list(map(int, input().split()))
loc = [0]*4
v = [0]*32
mx = 0
dfs(0, 0)
print(mx)
