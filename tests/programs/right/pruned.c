#include <stdio.h>

#define GOAL 32

int red[33], blue[33], score[33], visited[33];
int dice[10], piece[4], best;

void build(void) {
    int inner[11] = {13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
    for (int i = 0; i < GOAL; i++) {
        red[i] = i + 1;
        score[i] = i <= 20 ? i * 2 : inner[i - 21];
    }
    red[20] = GOAL;
    red[23] = 29;
    red[25] = 29;
    red[31] = 20;
    blue[5] = 21;
    blue[10] = 24;
    blue[15] = 26;
}

int walk(int from, int pips) {
    int at = blue[from] != 0 ? blue[from] : red[from];
    for (int k = 1; k < pips && at != GOAL; k++) at = red[at];
    return at;
}

/* Pieces leave the start in order, and no turn scores more than 40. */
void search(int turn, int started, int sum) {
    if (sum + 40 * (10 - turn) <= best) return;
    if (turn == 10) {
        best = sum;
        return;
    }
    for (int i = 0; i < 4 && i <= started; i++) {
        int from = piece[i];
        if (from == GOAL) continue;
        int to = walk(from, dice[turn]);
        if (to != GOAL && visited[to] == 1) continue;
        visited[from] = 0;
        visited[to] = 1;
        piece[i] = to;
        search(turn + 1, started + (from == 0), sum + score[to]);
        piece[i] = from;
        visited[to] = 0;
        visited[from] = 1;
    }
}

int main(void) {
    build();
    for (int i = 0; i < 10; i++) scanf("%d", &dice[i]);
    search(0, 0, 0);
    printf("%d\n", best);
    return 0;
}
