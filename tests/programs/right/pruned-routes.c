#include <stdio.h>

int routes[4][21] = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {10, 13, 16, 19, 25, 30, 35, 40},
    {20, 22, 24, 25, 30, 35, 40},
    {30, 28, 27, 26, 25, 30, 35, 40},
};
int length[4] = {21, 8, 7, 8};
int dice[10], route[4], place[4], answer;

/* Whether a piece stands there. The last four squares of the shortcuts are shared. */
int taken(int r, int p) {
    int left = length[r] - p;
    for (int i = 0; i < 4; i++) {
        if (length[route[i]] - place[i] != left) continue;
        if (route[i] == r || left == 1) return 1;
        if (left <= 4 && route[i] > 0 && r > 0) return 1;
    }
    return 0;
}

void dfs(int turn, int sum) {
    if (turn == 10) {
        if (sum > answer) answer = sum;
        return;
    }
    if (sum + (10 - turn) * 40 < answer) return;
    for (int i = 0; i < 4; i++) {
        int old_route = route[i], old_place = place[i];
        if (old_place >= length[old_route]) continue;
        int r = old_route, p = old_place + dice[turn];
        if (r == 0 && p % 5 == 0 && p < 20) {
            r = p / 5;
            p = 0;
        }
        int finishes = p >= length[r];
        if (finishes || !taken(r, p)) {
            route[i] = r;
            place[i] = p;
            dfs(turn + 1, finishes ? sum : sum + routes[r][p]);
            route[i] = old_route;
            place[i] = old_place;
        }
        /* The pieces after this one are on the start too. */
        if (old_route == 0 && old_place == 0) break;
    }
}

int main(void) {
    for (int i = 0; i < 10; i++) scanf("%d", &dice[i]);
    dfs(0, 0);
    printf("%d\n", answer);
    return 0;
}
