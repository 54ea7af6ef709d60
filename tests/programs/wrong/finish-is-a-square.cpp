#include <iostream>
#include <vector>
using namespace std;

vector<int> road[4] = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {10, 13, 16, 19, 25, 30, 35, 40},
    {20, 22, 24, 25, 30, 35, 40},
    {30, 28, 27, 26, 25, 30, 35, 40},
};
int dice[10], route[4], idx[4], best;

// Squares left before the goal: 1 on the 40, 4 on the 25.
int remain(int r, int i) { return (int)road[r].size() - i; }

bool blocked(int r, int i) {
    for (int h = 0; h < 4; h++) {
        if (route[h] == r && idx[h] == i) return true;
        if (remain(route[h], idx[h]) != remain(r, i)) continue;
        if (remain(r, i) == 1) return true;
        if (remain(r, i) <= 4 && r != 0 && route[h] != 0) return true;
    }
    return false;
}

void solve(int depth, int total) {
    if (depth == 10) {
        if (total > best) best = total;
        return;
    }
    for (int h = 0; h < 4; h++) {
        int r = route[h], i = idx[h];
        if (remain(r, i) < 0) continue;
        int nr = r, ni = i + dice[depth], gain = 0;
        if (nr == 0 && (ni == 5 || ni == 10 || ni == 15)) {
            nr = ni / 5;
            ni = 0;
        }
        if (remain(nr, ni) > 0) {
            if (blocked(nr, ni)) continue;
            gain = road[nr][ni];
        }
        route[h] = nr, idx[h] = ni;
        solve(depth + 1, total + gain);
        route[h] = r, idx[h] = i;
    }
}

int main() {
    for (int &d : dice) cin >> d;
    solve(0, 0);
    cout << best << '\n';
}
