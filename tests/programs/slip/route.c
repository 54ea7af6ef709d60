/* A piece is a route and an index into it. Only the index is put back. */
#include <stdio.h>

const int score[4][21] = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {10, 13, 16, 19, 25, 30, 35, 40},
    {20, 22, 24, 25, 30, 35, 40},
    {30, 28, 27, 26, 25, 30, 35, 40},
};
const int length[4] = {21, 8, 7, 8};
int dice[10], route[4], at[4], best;

/* One number for each square, or -1 for the finish. */
int square(int on, int index) {
    int left = length[on] - index;
    if (left <= 0) return -1;
    return left == 1 || (on > 0 && left <= 4) ? 100 + left : 25 * on + index;
}

void search(int turn, int total) {
    if (turn == 10) {
        if (total > best) best = total;
        return;
    }
    for (int i = 0; i < 4; i++) {
        int before = at[i], on = route[i], index = before + dice[turn], is_blocked = 0;
        if (square(on, before) < 0) continue;
        if (on == 0 && index < 20 && index % 5 == 0) on = index / 5, index = 0;
        int to = square(on, index);
        for (int other = 0; other < 4; other++)
            is_blocked |= other != i && to >= 0 && square(route[other], at[other]) == to;
        if (is_blocked) continue;
        route[i] = on;
        at[i] = index;
        search(turn + 1, total + (to < 0 ? 0 : score[on][index]));
        at[i] = before;
    }
}

int main(void) {
    for (int turn = 0; turn < 10; turn++)
        if (scanf("%d", &dice[turn]) != 1) return 1;
    search(0, 0);
    printf("%d\n", best);
    return 0;
}
