#include <stdio.h>

int next[33] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 32,
    22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32};
int score[33] = {
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
    13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
int dice[10], at[4], best;
int keys[4093], totals[4093];

void search(int turn, int total) {
    if (total > best) best = total;
    if (turn == 10 || total + 40 * (10 - turn) <= best) return;
    int key = turn;
    for (int i = 0; i < 4; i++) key = key * 33 + at[i];
    if (key > 0 && keys[key % 4093] == key && totals[key % 4093] >= total) return;
    keys[key % 4093] = key;
    totals[key % 4093] = total;
    for (int i = 0; i < 4; i++) {
        int from = at[i];
        if (from == 32) continue;
        int to = from == 5 ? 21 : from == 10 ? 24 : from == 15 ? 26 : next[from];
        for (int k = 1; k < dice[turn]; k++) to = next[to];
        if (to != 32 && (at[0] == to || at[1] == to || at[2] == to || at[3] == to)) continue;
        at[i] = to;
        search(turn + 1, total + score[to]);
        at[i] = from;
        if (from == 0) break;
    }
}

int main(void) {
    for (int i = 0; i < 10; i++) scanf("%d", &dice[i]);
    search(0, 0);
    printf("%d\n", best);
    return 0;
}
