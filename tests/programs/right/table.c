#include <stdio.h>

#define END 32

/* score, then where a die of 1 to 5 leads */
int board[33][6] = {
    {0, 1, 2, 3, 4, 5}, {2, 2, 3, 4, 5, 6},
    {4, 3, 4, 5, 6, 7}, {6, 4, 5, 6, 7, 8},
    {8, 5, 6, 7, 8, 9}, {10, 21, 22, 23, 29, 30},
    {12, 7, 8, 9, 10, 11}, {14, 8, 9, 10, 11, 12},
    {16, 9, 10, 11, 12, 13}, {18, 10, 11, 12, 13, 14},
    {20, 24, 25, 29, 30, 31}, {22, 12, 13, 14, 15, 16},
    {24, 13, 14, 15, 16, 17}, {26, 14, 15, 16, 17, 18},
    {28, 15, 16, 17, 18, 19}, {30, 26, 27, 28, 29, 30},
    {32, 17, 18, 19, 20, 32}, {34, 18, 19, 20, 32, 32},
    {36, 19, 20, 32, 32, 32}, {38, 20, 32, 32, 32, 32},
    {40, 32, 32, 32, 32, 32}, {13, 22, 23, 29, 30, 31},
    {16, 23, 29, 30, 31, 20}, {19, 29, 30, 31, 20, 32},
    {22, 25, 29, 30, 31, 20}, {24, 29, 30, 31, 20, 32},
    {28, 27, 28, 29, 30, 31}, {27, 28, 29, 30, 31, 20},
    {26, 29, 30, 31, 20, 32}, {25, 30, 31, 20, 32, 32},
    {30, 31, 20, 32, 32, 32}, {35, 20, 32, 32, 32, 32},
    {0, 32, 32, 32, 32, 32},
};
int dice[10], horse[4], answer;

int occupied(int pos) {
    for (int i = 0; i < 4; i++)
        if (horse[i] == pos) return 1;
    return 0;
}

void dfs(int turn, int sum) {
    if (turn == 10) {
        if (sum > answer) answer = sum;
        return;
    }
    for (int i = 0; i < 4; i++) {
        int cur = horse[i];
        if (cur == END) continue;
        int next = board[cur][dice[turn]];
        if (next != END && occupied(next)) continue;
        horse[i] = next;
        dfs(turn + 1, sum + board[next][0]);
        horse[i] = cur;
    }
}

int main() {
    for (int i = 0; i < 10; i++) scanf("%d", &dice[i]);
    dfs(0, 0);
    printf("%d\n", answer);
    return 0;
}
