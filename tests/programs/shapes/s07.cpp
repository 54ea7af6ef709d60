#include <iostream>
#include <vector>
#include <map>
#include <algorithm>
using namespace std;
typedef long long ll;

const int GOAL = 32;
// board[칸] = { 점수, 주사위 1~5일 때 가는 칸 }
const int board[33][6] = {
    {0, 1, 2, 3, 4, 5},       {2, 2, 3, 4, 5, 6},
    {4, 3, 4, 5, 6, 7},       {6, 4, 5, 6, 7, 8},
    {8, 5, 6, 7, 8, 9},       {10, 20, 21, 22, 28, 29},
    {12, 7, 8, 9, 10, 11},    {14, 8, 9, 10, 11, 12},
    {16, 9, 10, 11, 12, 13},  {18, 10, 11, 12, 13, 14},
    {20, 23, 24, 28, 29, 30}, {22, 12, 13, 14, 15, 16},
    {24, 13, 14, 15, 16, 17}, {26, 14, 15, 16, 17, 18},
    {28, 15, 16, 17, 18, 19}, {30, 25, 26, 27, 28, 29},
    {32, 17, 18, 19, 31, 32}, {34, 18, 19, 31, 32, 32},
    {36, 19, 31, 32, 32, 32}, {38, 31, 32, 32, 32, 32},
    {13, 21, 22, 28, 29, 30}, {16, 22, 28, 29, 30, 31},
    {19, 28, 29, 30, 31, 32}, {22, 24, 28, 29, 30, 31},
    {24, 28, 29, 30, 31, 32}, {28, 26, 27, 28, 29, 30},
    {27, 27, 28, 29, 30, 31}, {26, 28, 29, 30, 31, 32},
    {25, 29, 30, 31, 32, 32}, {30, 30, 31, 32, 32, 32},
    {35, 31, 32, 32, 32, 32}, {40, 32, 32, 32, 32, 32},
    {0, 32, 32, 32, 32, 32}};

vector<int> cmd(10);
map<ll, int> cache;

ll encode(int t, const vector<int>& v) {
    ll key = t;
    for (int x : v) key = key * 33 + x;
    return key;
}

int best(int t, vector<int> v) {
    if (t == 10) return 0;
    sort(v.begin(), v.end());
    ll key = encode(t, v);
    if (cache.count(key)) return cache[key];

    int res = 0;
    for (int i = 0; i < 4; ++i) {
        if (v[i] == GOAL) continue;
        int to = board[v[i]][cmd[t]];
        if (to != GOAL && count(v.begin(), v.end(), to) > 0) continue;
        vector<int> w = v;
        w[i] = to;
        res = max(res, board[to][0] + best(t + 1, w));
    }
    return cache[key] = res;
}

int main() {
    for (int i = 0; i < 10; ++i) cin >> cmd[i];
    cout << best(0, vector<int>(4, 0)) << '\n';
    return 0;
}
