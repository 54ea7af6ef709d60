/* A plain backtracking search. Each of the switches puts one slip in it, or changes its style.
   With all of them off it is right. */
#include <stdio.h>

int TOO_FAR, TOO_SOON, TOO_LATE, TOO_FEW, RISING, NO_MAXIMUM, BREAK_IF_BLOCKED, BREAK_IF_FINISHED;
int KEEPS_POSITION, KEEPS_NEW_MARK, LOSES_OLD_MARK, KEEPS_TOTAL, GLOBAL_TOTAL, KEEPS_FLAG;
int FINISHED_MOVES, SKIPS_WAITING;

#define END 32
const int next[33] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 17,
                      18, 19, 20, 32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32};
const int score[33] = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                       34, 36, 38, 40, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
int dice[11], piece[4], taken[33], done[4], best, running_total;

int walk(int from, int die) {
    int to = from == 5 ? 21 : from == 10 ? 24 : from == 15 ? 26 : next[from];
    for (int step = 1; step < die + TOO_FAR; step++) to = next[to];
    return to;
}

void search(int turn, int total, int first) {
    if (turn == 10 - TOO_SOON + TOO_LATE) {
        if (GLOBAL_TOTAL) total = running_total;
        if (total > best || NO_MAXIMUM) best = total;
        return;
    }
    for (int i = RISING ? first : 0; i < 4 - TOO_FEW; i++) {
        int from = piece[i];
        if (SKIPS_WAITING && i > 0 && from == 0 && piece[i - 1] == 0) continue;
        if (from == END && BREAK_IF_FINISHED) break;
        if ((from == END && !FINISHED_MOVES) || done[i]) continue;
        int to = walk(from, dice[turn]), gain = score[to];
        if (to != END && taken[to]) {
            if (BREAK_IF_BLOCKED) break;
            continue;
        }
        taken[from] = 0;
        taken[to] = 1;
        piece[i] = to;
        done[i] = KEEPS_FLAG && to == END;
        running_total += gain;
        search(turn + 1, total + gain, i);
        if (KEEPS_TOTAL) total += gain;
        if (!KEEPS_POSITION) piece[i] = from;
        if (!KEEPS_NEW_MARK) taken[to] = 0;
        if (!LOSES_OLD_MARK) taken[from] = 1;
    }
}

int main(void) {
    /* A test turns switches on here. */
    for (int turn = 0; turn < 10; turn++)
        if (scanf("%d", &dice[turn]) != 1) return 1;
    search(0, 0, 0);
    printf("%d\n", best);
    return 0;
}
