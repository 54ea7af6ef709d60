#include <bits/stdc++.h>
using namespace std;
const int ED = 100;
int a[14], mal[4], v[104];
vector<int> adj[104];

void add(int here, int there){
    adj[here].push_back(there);
}
void setMap(){
    for(int i = 0; i < 20; i++) add(i, i + 1);
    add(5, 21); add(21, 22); add(22, 23); add(23, 24);
    add(10, 27); add(27, 28); add(28, 24);
    add(15, 29); add(29, 30); add(30, 31); add(31, 24);
    add(24, 25); add(25, 26); add(26, 20);
    add(20, ED);

    for(int i = 1; i <= 20; i++) v[i] = 2 * i;
    v[21] = 13; v[22] = 16; v[23] = 19;
    v[24] = 25; v[25] = 30; v[26] = 35;
    v[27] = 22; v[28] = 24;
    v[29] = 28; v[30] = 27; v[31] = 26;
}
int walk(int here, int cnt){
    here = adj[here].back();
    for(int i = 1; i < cnt && here != ED; i++){
        here = adj[here][0];
    }
    return here;
}
bool isMal(int pos, int idx){
    if(pos == ED) return false;
    for(int i = 0; i < 4; i++){
        if(i == idx) continue;
        if(mal[i] == pos) return true;
    }
    return false;
}
int go(int here){
    if(here == 10) return 0;
    int ret = 0;
    for(int i = 0; i < 4; i++){
        int temp = mal[i];
        if(temp == ED) continue;
        int pos = walk(temp, a[here]);
        if(isMal(pos, i)) continue;
        mal[i] = pos;
        ret = max(ret, go(here + 1) + v[pos]);
        mal[i] = temp;
    }
    return ret;
}
int main(){
    setMap();
    for(int i = 0; i < 10; i++) cin >> a[i];
    cout << go(0) << '\n';
    return 0;
}
