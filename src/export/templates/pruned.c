/* This game has too many plays to try them all, so the search drops any that cannot beat the best
   so far. To see that early, it charges a price for each die, and lets each piece buy whichever
   dice suit it as if it were alone. No play scores more than the pieces' profits plus the price
   of all the dice. That holds for any price. */
static int price, profit[TURNS + 1][SQUARES];

static void set_price(int new_price) {
    price = new_price;
    for (int turn = TURNS - 1; turn >= 0; turn--)
        for (int square = 0; square < SQUARES; square++) {
            int to = landing(square, dice[turn]);
            int buying = board[to].score - price + profit[turn + 1][to];
            profit[turn][square] = max(buying, profit[turn + 1][square]);
        }
}

static int ceiling(int turn, struct position position) {
    int sum = price * (TURNS - turn);
    for (int piece = 0; piece < PIECES; piece++)
        sum += profit[turn][position.pieces[piece].square];
    return sum;
}

/* Many plays lead to one position, so the search notes the lower ceiling that it found there. A
   note may overwrite another, which only costs time. */
enum { NOTES = 1 << 21 };
static struct note {
    int turns_left, ceiling;
    struct position position;
} notes[NOTES];

static struct note *note_for(int turn, struct position position) {
    unsigned long long hash = turn;
    for (int piece = 0; piece < PIECES; piece++)
        hash = (hash * SQUARES + position.pieces[piece].square) * 0x9e3779b97f4a7c15;
    return &notes[(hash >> 32) % NOTES];
}

static int compare_pieces(const void *a, const void *b) {
    return memcmp(a, b, sizeof(struct piece));
}

static int best;

/* Raises `best` if a play that has `total` so far can, and returns a ceiling for its rest. */
static int search(int turn, struct position position, int total) {
    if (is_over(turn, position)) {
        best = max(best, total);
        return 0;
    }
    int most = ceiling(turn, position);
    if (total + most <= best)
        return most;

    /* Pieces are alike, so their order is no part of a position. */
    qsort(position.pieces, PIECES, sizeof(struct piece), compare_pieces);
    struct note *note = note_for(turn, position);
    if (note->turns_left == TURNS - turn && total + note->ceiling <= best &&
        memcmp(&note->position, &position, sizeof position) == 0)
        return note->ceiling;

    most = IMPOSSIBLE;
    for (int piece = 0; piece < PIECES; piece++) {
        struct position next = position;
        int gain = move(&next, piece, dice[turn]);
        if (gain != IMPOSSIBLE)
            most = max(most, gain + search(turn + 1, next, total + gain));
    }
    *note = (struct note){TURNS - turn, most, position};
    return most;
}

static int best_total(void) {
    /* As the price rises the ceiling falls and then rises, so bisection finds the lowest. */
    int low = 0, high = {{ game.rules.highest_gain() }};
    while (low < high) {
        int middle = (low + high) / 2;
        set_price(middle);
        int before = ceiling(0, opening);
        set_price(middle + 1);
        if (ceiling(0, opening) < before)
            low = middle + 1;
        else
            high = middle;
    }
    set_price(low);
    search(0, opening, 0);
    return best;
}
