/* The most that the turns from `turn` on can score, found by trying every piece at each. */
static int search(int turn, struct position position) {
    if (is_over(turn, position))
        return 0;
    int most = IMPOSSIBLE;
    for (int piece = 0; piece < PIECES; piece++) {
        struct position next = position;
        int gain = move(&next, piece, dice[turn]);
        if (gain != IMPOSSIBLE)
            most = max(most, gain + search(turn + 1, next));
    }
    return most;
}

static int best_total(void) {
    return max(0, search(0, opening));
}
