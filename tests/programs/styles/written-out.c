#include <stdio.h>

int next_of[33] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 32,
    22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32};
int score[33] = {
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
    13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
int dice[10], best;

int walk(int at, int pips) {
    if (at == 5) at = 21;
    else if (at == 10) at = 24;
    else if (at == 15) at = 26;
    else at = next_of[at];
    for (int k = 1; k < pips; k++) at = next_of[at];
    return at;
}

int horse[4];

void play(int turn, int who, int sum) {
    if (turn == 10) {
        if (sum > best) best = sum;
        return;
    }
    int from = horse[who];
    if (from == 32) return;
    int to = walk(from, dice[turn]);
    for (int j = 0; j < 4; j++)
        if (to != 32 && horse[j] == to) return;
    horse[who] = to;
    play(turn + 1, 0, sum + score[to]);
    play(turn + 1, 1, sum + score[to]);
    play(turn + 1, 2, sum + score[to]);
    play(turn + 1, 3, sum + score[to]);
    horse[who] = from;
}

int main() {
    for (int i = 0; i < 10; i++) scanf("%d", &dice[i]);
    play(0, 0, 0);
    printf("%d\n", best);
    return 0;
}
