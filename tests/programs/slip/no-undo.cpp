#include <algorithm>
#include <iostream>
using namespace std;

const int GOAL = 32;
int nxt[33], blue[33], score[33];
bool visited[33];
int dice[10], piece[4], ans;

void init() {
    for (int i = 0; i <= 20; i++) {
        nxt[i] = i + 1;
        score[i] = i * 2;
    }
    int inner[11] = {13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
    for (int i = 21; i <= 31; i++) {
        nxt[i] = i + 1;
        score[i] = inner[i - 21];
    }
    nxt[20] = nxt[GOAL] = GOAL;
    nxt[23] = nxt[25] = 29;
    nxt[31] = 20;
    blue[5] = 21;
    blue[10] = 24;
    blue[15] = 26;
}

void dfs(int cnt, int sum) {
    if (cnt == 10) {
        ans = max(ans, sum);
        return;
    }
    for (int i = 0; i < 4; i++) {
        int from = piece[i];
        if (from == GOAL) continue;
        int to = blue[from] ? blue[from] : nxt[from];
        for (int k = 1; k < dice[cnt]; k++) to = nxt[to];
        if (to != GOAL && visited[to]) continue;

        visited[from] = false;
        visited[to] = true;
        piece[i] = to;
        dfs(cnt + 1, sum + score[to]);
        visited[to] = false;
        visited[from] = true;
    }
}

int main() {
    init();
    for (int i = 0; i < 10; i++) cin >> dice[i];
    dfs(0, 0);
    cout << ans << endl;
}
