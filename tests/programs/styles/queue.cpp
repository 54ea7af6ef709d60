#include <cstdio>
#include <queue>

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

struct State {
    int turn, sum, horse[4];
};

int main() {
    for (int i = 0; i < 10; i++) scanf("%d", &dice[i]);
    std::queue<State> open;
    open.push(State());
    while (!open.empty()) {
        State now = open.front();
        open.pop();
        if (now.turn == 10) {
            if (now.sum > best) best = now.sum;
            continue;
        }
        for (int i = 0; i < 4; i++) {
            int from = now.horse[i];
            if (from == 32) continue;
            int to = walk(from, dice[now.turn]);
            bool taken = false;
            for (int j = 0; j < 4; j++)
                if (to != 32 && now.horse[j] == to) taken = true;
            if (taken) continue;
            State after = now;
            after.horse[i] = to;
            after.turn++;
            after.sum += score[to];
            open.push(after);
        }
    }
    printf("%d\n", best);
}
