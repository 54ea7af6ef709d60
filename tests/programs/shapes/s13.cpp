#include <bits/stdc++.h>
using namespace std;
typedef pair<int,int> pii;
#define X first
#define Y second

vector<int> path[4] = {
  {0,2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,38,40},
  {10,13,16,19,25,30,35,40},
  {20,22,24,25,30,35,40},
  {30,28,27,26,25,30,35,40}
};
int a[10], ans;

int remain(pii p){ // 40까지 남은 칸 수
  return (int)path[p.X].size() - 1 - p.Y;
}

bool same(pii p, pii q){
  if(p == q) return true;
  if(remain(p) != remain(q)) return false;
  if(remain(p) == 0) return true;
  return p.X > 0 && q.X > 0 && remain(p) <= 3;
}

void func(int k, int tot, array<pii,4> v){
  if(k == 10){
    ans = max(ans, tot);
    return;
  }
  for(int i = 0; i < 4; i++){
    if(remain(v[i]) < 0) continue;
    auto nv = v;
    pii& p = nv[i];
    p.Y += a[k];
    if(remain(p) < 0){
      func(k+1, tot, nv);
      continue;
    }
    if(p.X == 0 && p.Y % 5 == 0 && p.Y < 20) p = {p.Y/5, 0};
    bool dup = false;
    for(int j = 0; j < 4; j++)
      if(j != i && same(p, nv[j])) dup = true;
    if(dup) continue;
    func(k+1, tot + path[p.X][p.Y], nv);
  }
}

int main(){
  ios::sync_with_stdio(0);
  cin.tie(0);
  for(int& x : a) cin >> x;
  func(0, 0, {});
  cout << ans;
}
