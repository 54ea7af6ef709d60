/* Runs a program once for each line of input, each time in a new process. driver.rs and orders.rs
   say what a line holds. */
#include <stdio.h>
#include <stdlib.h>

enum { YUT_CHOOSING, YUT_ROUND, YUT_STOP, YUT_PLACE, YUT_COUNT, YUT_FUEL, YUT_WATCHES, YUT_SWITCH,
       YUT_VALUE, YUT_GATES, YUT_STEPS, YUT_LISTS, YUT_MOST = 1200, YUT_KEYS = 32 };

typedef struct { long long step, round, taken; int is_steered, is_stop, has_ended; } yut_gate;
typedef struct { long long place, value; char sign; } yut_event;

static long long yut_orders[YUT_MOST], yut_step, yut_entries, yut_tests;
static int yut_ending, yut_is_ready, yut_is_frozen, yut_has_forked, yut_event_count;
static yut_event yut_events[YUT_MOST];

/* The system's headers would take names that programs use, such as `link` and `pause`. */
#define YUT_QUOTE(text) #text
#define YUT_TEXT(text) YUT_QUOTE(text)
#ifdef _WIN32
#define YUT_SYSTEM(name) __asm__(YUT_TEXT(__USER_LABEL_PREFIX__) "_" #name)
#else
#define YUT_SYSTEM(name) __asm__(YUT_TEXT(__USER_LABEL_PREFIX__) #name)
#endif
#ifdef _MSC_VER
#include <io.h>
#include <process.h>
#define yut_write _write
#define yut_get _read
#define yut_pipe _pipe
#define yut_dup2 _dup2
#define yut_close _close
#define yut_putenv _putenv
#define yut_spawnl _spawnl
static void yut_serve(void);
#pragma section(".CRT$XCT", read)
__declspec(allocate(".CRT$XCT")) void (*yut_first)(void) = yut_serve;
#elif defined __wasm__
int yut_write(int, const void *, size_t) YUT_SYSTEM(write);
#else
int yut_write(int, const void *, size_t) YUT_SYSTEM(write);
int yut_get(int, void *, size_t) YUT_SYSTEM(read);
int yut_pipe(int *, unsigned, int) YUT_SYSTEM(pipe);
int yut_dup2(int, int) YUT_SYSTEM(dup2);
int yut_close(int) YUT_SYSTEM(close);
int yut_putenv(char *) YUT_SYSTEM(putenv);
int yut_spawnl(int, const char *, const char *, ...) YUT_SYSTEM(spawnl);
int yut_fork(void) YUT_SYSTEM(fork);
int yut_waitpid(int, int *, int) YUT_SYSTEM(waitpid);
unsigned yut_alarm(unsigned) YUT_SYSTEM(alarm);
__attribute__((constructor(101))) static void yut_serve(void);

/* The driver must see what the program prints. */
FILE *freopen(const char *path, const char *mode, FILE *stream) { return stream; }
#endif

static void yut_report(int status) {
    static char text[40 * YUT_MOST];
    int length = snprintf(text, 40, "\n@yut\t%d\t%d\t\t0\t", status, (int)yut_entries);
    for (yut_event *at = yut_events; at < yut_events + yut_event_count; at++) {
        if (at->sign) length += snprintf(text + length, 36, "\t%d=%c", (int)at->place, at->sign);
        else length += snprintf(text + length, 36, "\t%d=%ld", (int)at->place, (long)at->value);
    }
    text[length++] = '\n';
    yut_write(1, text, length);
}

/* A browser has no processes, so there the page goes through the lines. */
#ifndef __wasm__
static void yut_give(char *input) {
    int length = 0, ends[2];
    for (; input[length]; length++) if (input[length] == '/') input[length] = '\n';
    yut_pipe(ends, 4096, 0);
    yut_write(ends[1], input, length);
    yut_close(ends[1]);
    yut_dup2(ends[0], 0);
    yut_close(ends[0]);
    for (int i = 0;; i++) {
        char name[32];
        snprintf(name, sizeof name, "yut-input-%d.txt", i);
        FILE *file = fopen(name, "r");
        if (!file || fclose(file) || !(file = fopen(name, "w"))) break;
        fputs(input, file);
        fclose(file);
    }
}

/* It comes before the program's own tables are filled, and returns only in a child. */
static void yut_serve(void) {
    static char lines[1 << 18], variable[8 * YUT_MOST];
    if (getenv("YUT_ORDERS")) return;
    int length = 0, more;
    while ((more = yut_get(0, lines + length, sizeof lines - 1 - length)) > 0) length += more;
    for (char *line = lines, *input, *end; *line; line = end + 1) {
        for (input = line; *input != '\t';) input++;
        for (end = input; *end != '\n';) end++;
        *input++ = *end = 0;
        snprintf(variable, sizeof variable, "YUT_ORDERS=%s", line);
        yut_putenv(variable);
        yut_give(input);
#ifdef _WIN32
        int status = yut_spawnl(0, "..\\main.exe", "main", NULL);
#else
        int status = 1, child = yut_fork();
        if (child == 0) {
            /* A hang that burns no fuel must not hold up the other lines. */
            if (line > lines || end[1]) yut_alarm(2);
            return;
        }
        yut_waitpid(child, &status, 0);
#endif
        yut_write(1, status ? "\n@end\t1\n" : "\n@end\t0\n", 8);
    }
    _Exit(0);
}
#endif

static void yut_report_end(void) { yut_report(0); }

static long long *yut_read(void) {
    if (!yut_is_ready) {
        char *text = getenv("YUT_ORDERS");
        for (int i = 0; text && *text && i < YUT_MOST; i++) yut_orders[i] = strtoll(text, &text, 10);
        yut_is_ready = 1;
        atexit(yut_report_end);
    }
    return yut_orders;
}

static void yut_burn(void) {
    if (--yut_read()[YUT_FUEL] < 0) {
        yut_report(2);
        _Exit(0);
    }
}

static void yut_note(long long place, char sign, long long value) {
    if (!yut_read()[YUT_WATCHES] || yut_is_frozen) return;
    int kept = 0;
    for (int i = 0; i < yut_event_count; i++) {
        if (yut_events[i].place != place || yut_events[i].sign != sign) yut_events[kept++] = yut_events[i];
    }
    yut_event event = {place, value, sign};
    if (kept < YUT_MOST) yut_events[kept++] = event;
    yut_event_count = kept;
}

/* Only the last step is told, unless several alternatives are taken. */
static void yut_forget(void) {
    if (!yut_is_frozen && !yut_has_forked) yut_event_count = 0;
}

static void yut_freeze(void) { yut_is_frozen = !yut_has_forked; }

static yut_gate yut_enter(long long place) {
    long long *orders = yut_read();
    yut_gate gate = {yut_step, 0, 0, 0, orders[YUT_STOP] == 2 && orders[YUT_PLACE] == place, 0};
    for (int i = 0; i < orders[YUT_GATES]; i++) gate.is_steered |= orders[YUT_LISTS + i] == place;
    if (gate.is_steered) {
        if (yut_step < orders[YUT_STEPS]) gate.taken = orders[YUT_LISTS + orders[YUT_GATES] + yut_step];
        else if (orders[YUT_STOP] < 2) yut_freeze();
        yut_has_forked |= (gate.taken & (gate.taken - 1)) != 0;
        yut_entries++;
        yut_step++;
    }
    return gate;
}

static int yut_takes(yut_gate *gate, long long round) {
    if (!gate->is_steered) return 1;
    if (round > 31 || !(gate->taken >> round & 1)) return 0;
    yut_step = gate->step + 1;
    yut_forget();
    return 1;
}

static int yut_skips(yut_gate *gate) {
    long long round = gate->round++;
    if (gate->is_steered && yut_orders[YUT_CHOOSING] == 2) {
        gate->has_ended = round > yut_orders[YUT_ROUND];
        return round != yut_orders[YUT_ROUND];
    }
    yut_burn();
    if (gate->is_stop) {
        gate->has_ended = round >= yut_orders[YUT_COUNT];
        if (gate->has_ended) yut_freeze();
        yut_forget();
    }
    return gate->has_ended || !yut_takes(gate, round);
}

static int yut_jump(yut_gate *gate) {
    return gate->round = gate->is_steered && yut_orders[YUT_CHOOSING] == 2 ? yut_orders[YUT_ROUND] : 0;
}

static int yut_ends(yut_gate *gate) { return gate->has_ended; }

static int yut_test(long long place, int holds) {
    yut_burn();
    long long stop = yut_orders[YUT_PLACE] == place ? yut_orders[YUT_STOP] : 0;
    if (stop % 2 && !yut_ending) yut_ending = holds ? -1 : 1;
    if (stop == 1 ? yut_step >= yut_orders[YUT_COUNT] : stop == 3 && yut_tests++ == yut_orders[YUT_COUNT]) {
        yut_freeze();
        return yut_ending > 0;
    }
    if (stop == 3) yut_forget();
    yut_note(place, holds ? '+' : '-', 0);
    return holds;
}

static int yut_on(long long place) { return yut_read()[YUT_SWITCH] == place; }

static int yut_number(long long place, int value) { return yut_on(place) ? (int)yut_orders[YUT_VALUE] : value; }

/* Following an item by its value: whichever value is new belongs to the item that was last taken. */
static unsigned long long yut_keys[YUT_KEYS], yut_earlier[YUT_KEYS], yut_held[YUT_KEYS];
static int yut_key_count, yut_earlier_count, yut_last;

static int yut_tracks(yut_gate *gate) { return gate->is_steered && yut_orders[YUT_CHOOSING] == 1; }

static void yut_key_bytes(const void *item, unsigned long size) {
    unsigned long long key = 0;
    for (unsigned long i = 0; i < size; i++) key = key * 1000003 + ((const unsigned char *)item)[i];
    if (yut_key_count < YUT_KEYS) yut_keys[yut_key_count++] = key;
}
#define yut_key(item) yut_key_bytes(&(item), sizeof(item))

static void yut_track(yut_gate *gate) {
    for (int i = 0; i < yut_key_count; i++) {
        int more = 0;
        for (int j = 0; j < yut_key_count; j++) more += yut_keys[j] == yut_keys[i];
        for (int j = 0; j < yut_earlier_count; j++) more -= yut_earlier[j] == yut_keys[i];
        if (more > 0) yut_held[yut_last] = yut_keys[i];
    }
    for (int i = 0; i < YUT_KEYS && gate->step == 0; i++) yut_held[i] = yut_keys[0];
    long long wanted = gate->taken;
    for (yut_last = 0; wanted >> yut_last > 1;) yut_last++;
    gate->taken = 0;
    for (int i = yut_key_count - 1; i >= 0; i--) {
        if (wanted && yut_keys[i] == yut_held[yut_last]) gate->taken = 1LL << i;
        yut_earlier[i] = yut_keys[i];
    }
    yut_earlier_count = yut_key_count;
    yut_key_count = 0;
}

/* Only whole numbers are told. */
#ifdef __cplusplus
template <class T> static auto yut_show(long long place, const T &value, int) -> decltype(void((long long)(value % 2))) {
    yut_note(place, 0, (long long)value);
}
template <class T> static void yut_show(long long, const T &, long) {}
#define yut_see(place, ...) yut_show(place, __VA_ARGS__, 0)
#else
#define yut_see(place, value) \
    (_Generic((value), int: 1, long: 1, long long: 1, short: 1, char: 1, default: 0) ? \
     yut_note(place, 0, _Generic((value), int: (value), long: (value), long long: (value), \
                                 short: (value), char: (value), default: 0)) : (void)0)
#endif
