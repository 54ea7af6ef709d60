#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

struct Horse {
    int road;
    int idx;
    bool fin;
};

vector<vector<int>> Map = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {0, 2, 4, 6, 8, 10, 13, 16, 19, 25, 30, 35, 40},
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 25, 30, 35, 40},
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 28, 27, 26, 25, 30, 35, 40}
};
Horse H[4];
int Cmd[10];
int Answer = 0;

bool Can_Stand(int me) {
    Horse a = H[me];
    for (int i = 0; i < 4; i++) {
        if (i == me) continue;
        Horse b = H[i];
        if (b.fin) continue;
        if (a.road == b.road && a.idx == b.idx) return false;

        int va = Map[a.road][a.idx];
        int vb = Map[b.road][b.idx];
        if (va != vb) continue;
        if (va == 25 || va == 35 || va == 40) return false;
        // 30은 두 개라서 다음 칸으로 구분
        if (va == 30 && Map[a.road][a.idx + 1] == Map[b.road][b.idx + 1]) return false;
    }
    return true;
}

void DFS(int depth, int total) {
    if (depth == 10) {
        Answer = max(Answer, total);
        return;
    }

    for (int i = 0; i < 4; i++) {
        if (H[i].fin) continue;

        Horse backup = H[i];
        H[i].idx += Cmd[depth];

        if (H[i].idx >= (int)Map[H[i].road].size()) {
            H[i].fin = true;
            DFS(depth + 1, total);
        }
        else {
            if (H[i].road == 0) {
                if (H[i].idx == 5) H[i].road = 1;
                else if (H[i].idx == 10) H[i].road = 2;
                else if (H[i].idx == 15) H[i].road = 3;
            }
            if (Can_Stand(i)) {
                DFS(depth + 1, total + Map[H[i].road][H[i].idx]);
            }
        }
        H[i] = backup;
    }
}

int main(void) {
    for (int i = 0; i < 10; i++) {
        cin >> Cmd[i];
    }
    DFS(0, 0);
    cout << Answer << endl;
}
