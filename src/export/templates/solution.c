{{ heading }}
#include <stdbool.h>
#include <stdio.h>
{%- if !self.is_plain() %}
#include <stdlib.h>
#include <string.h>
{%- endif %}

enum { PIECES = {{ game.pieces() }}, TURNS = {{ game.turns() }}, SQUARES = {{ game.board.squares.len() }} };
enum { NONE = -1, START, FINISH };
enum { IMPOSSIBLE = -1000000000 };

/* A square goes by its index, since scores may repeat. Red and blue are where its arrows point. */
static const struct {
    const char *name;
    int score, red, blue;
} board[SQUARES] = {
{%- for square in game.board.squares %}
    [{{ loop.index0 }}] = { {{- escape::c(square.name) }}, {{ square.score }}, {{ square.next }}, {% if let Some(blue) = square.shortcut %}{{ blue }}{% else %}NONE{% endif %}},
{%- endfor %}
};

struct piece {
    int square;
{%- if mistake == "split-square" %}
    int route; /* The square whose blue arrow it took last. */
{%- endif %}
};

struct position {
    struct piece pieces[PIECES];
};

static const struct position opening = {0}; /* All zero: every piece is on the start. */
static int dice[TURNS];

static int max(int a, int b) {
    return a > b ? a : b;
}

/* Where a move ends. The finish points at itself, so a piece that reaches it stays there. */
static int landing(int square, int die) {
    for (int step = 0; step < die; step++) {
{%- if mistake == "missed-shortcut" %}
        bool takes_blue = false; /* WRONG: the first step takes a blue arrow if there is one. */
{%- else if mistake == "false-shortcut" %}
        bool takes_blue = board[square].blue != NONE; /* WRONG: only the first step may. */
{%- else %}
        bool takes_blue = step == 0 && board[square].blue != NONE;
{%- endif %}
        square = takes_blue ? board[square].blue : board[square].red;
    }
    return square;
}

/* Whether a move may not end as `moved`, because of the piece `other`. */
static bool collides(struct piece moved, struct piece other) {
{%- if mistake == "split-square" %}
    /* WRONG: it is the same square, whichever way each piece came. */
    return moved.square != FINISH && moved.square == other.square && moved.route == other.route;
{%- else if mistake == "finish-blocks" %}
    return moved.square == other.square; /* WRONG: the finish holds any number. */
{%- else if mistake == "no-blocking" %}
    (void)moved, (void)other;
    return false; /* WRONG: only the finish may be shared. */
{%- else if mistake == "confused-squares" %}
    /* WRONG: squares of equal score are different squares. */
    return moved.square > FINISH && other.square > FINISH &&
           board[moved.square].score == board[other.square].score;
{%- else %}
    return moved.square != FINISH && moved.square == other.square;
{%- endif %}
}

/* Moves one piece and returns what that scores, or IMPOSSIBLE if it may not move. */
static int move(struct position *position, int chosen, int die) {
    struct piece piece = position->pieces[chosen];
    if (piece.square == FINISH)
{%- if mistake == "finished-piece-moves" || mistake == "lost-turn" %}
        return 0; /* WRONG: a finished piece cannot use up a die. */
{%- else %}
        return IMPOSSIBLE;
{%- endif %}
{%- if mistake == "split-square" %}
    if (board[piece.square].blue != NONE)
        piece.route = piece.square;
{%- endif %}
    piece.square = landing(piece.square, die);
    for (int other = 0; other < PIECES; other++)
        if (other != chosen && collides(piece, position->pieces[other]))
{%- if mistake == "lost-turn" %}
            return 0; /* WRONG: a blocked piece cannot use up a die. */
{%- else %}
            return IMPOSSIBLE;
{%- endif %}
    position->pieces[chosen] = piece;
    return board[piece.square].score;
}

static bool is_over(int turn, struct position position) {
    int finished = 0;
    for (int piece = 0; piece < PIECES; piece++)
        finished += position.pieces[piece].square == FINISH;
{%- if mistake == "first-finish-ends" %}
    return turn == TURNS || finished > 0; /* WRONG: the other pieces play on. */
{%- else %}
    return turn == TURNS || finished == PIECES;
{%- endif %}
}

{% if self.is_plain() -%}
{% include "plain.c" %}
{%- else -%}
{% include "pruned.c" %}
{%- endif %}

int main(void) {
    for (int turn = 0; turn < TURNS; turn++)
        if (scanf("%d", &dice[turn]) != 1)
            return 1;
    printf("%d\n", best_total());
    return 0;
}
