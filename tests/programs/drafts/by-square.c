#include <stdio.h>

int next[33] = {1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,32,22,23,29,25,29,27,28,29,30,31,20,32};
int turn[33];
int score[33] = {0,2,4,6,8,10,12,14,16,18,20,23,24,26,28,30,32,34,36,38,40,13,16,19,22,24,28,27,26,25,30,35,0};
int count[33], dice[10], best;

void go(int t, int sum) {
    if (t == 10) {
        if (sum > best) best = sum;
        return;
    }
    for (int from = 0; from < 32; from++) {
        if (!count[from]) continue;
        int to = turn[from] ? turn[from] : next[from];
        for (int k = 1; k < dice[t]; k++) to = next[to];
        if (to != 32 && count[to]) continue;
        count[from]--;
        count[to]++;
        go(t + 1, sum + score[to]);
        count[to]--;
        count[from]++;
    }
}

int main(void) {
    turn[5] = 21;
    turn[10] = 24;
    turn[15] = 26;
    for (int i = 0; i < 10; i++) scanf("%d", &dice[i]);
    count[0] = 4;
    go(0, 0);
    printf("%d\n", best);
    return 0;
}
