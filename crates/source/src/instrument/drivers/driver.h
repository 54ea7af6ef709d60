/* Runs a program once for each line of input, each time in a new process. orders.rs says what a line
   holds, and record.rs what is printed. */
#include <stdio.h>
#include <stdlib.h>

enum { YUT_CHOOSING, YUT_FIRST, YUT_STRIDE, YUT_LAST, YUT_STOP, YUT_PLACE, YUT_COUNT, YUT_FUEL, YUT_WATCHED,
       YUT_LATER, YUT_GATES, YUT_STEPS, YUT_SWITCHES, YUT_LISTS, YUT_MOST = 1200 };
enum { YUT_AT_STEP = 1, YUT_AT_ROUND, YUT_AT_TEST, YUT_IDLE_ROUNDS = 64, YUT_EVERY_ROUND = 0x7fffffff };

typedef struct { long long step, round, taken; int is_steered, is_counter, is_stop, has_ended; } yut_gate;
typedef struct { long long place, value; char sign; } yut_event;

static long long yut_orders[YUT_MOST], *yut_switches, *yut_switches_end, yut_step, yut_steps, yut_entries, yut_tests;
static int yut_ending, yut_went_on, yut_is_watching, yut_event_count;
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
__declspec(allocate(".CRT$XCT")) void (*yut_serve_first)(void) = yut_serve;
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
__attribute__((constructor(101))) static void yut_serve(void);

/* The driver must see what the program prints. */
FILE *freopen(const char *path, const char *mode, FILE *stream) { return stream; }
#endif

static void yut_report(int status) {
    static char text[40 * YUT_MOST];
    int length = snprintf(text, 80, "\n@yut\t%d %d %d %d %d 0\t\t", status, (int)yut_entries, (int)yut_steps,
                          yut_went_on, (int)yut_orders[YUT_FUEL]);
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
        if (child == 0) return;
        yut_waitpid(child, &status, 0);
#endif
        yut_write(1, status ? "\n@end\t1\n" : "\n@end\t0\n", 8);
    }
    _Exit(0);
}
#endif

static void yut_report_end(void) { yut_report(0); }

static void yut_read(void) {
    char *text = getenv("YUT_ORDERS");
    for (int i = 0; text && *text && i < YUT_MOST; i++) yut_orders[i] = strtoll(text, &text, 10);
    yut_switches = yut_orders + YUT_LISTS + yut_orders[YUT_GATES] + yut_orders[YUT_STEPS];
    yut_switches_end = yut_switches + 2 * yut_orders[YUT_SWITCHES];
    yut_is_watching = yut_orders[YUT_WATCHED] >= 0;
    atexit(yut_report_end);
}

static void yut_burn(void) {
    if (!yut_switches) yut_read();
    if (--yut_orders[YUT_FUEL] < 0) {
        yut_report(2);
        _Exit(0);
    }
}

static void yut_note(long long place, char sign, long long value) {
    int kept = 0;
    for (int i = 0; i < yut_event_count; i++) {
        if (yut_events[i].place != place || yut_events[i].sign != sign) yut_events[kept++] = yut_events[i];
    }
    yut_event event = {place, value, sign};
    if (kept < YUT_MOST - 4) yut_events[kept++] = event;
    yut_event_count = kept;
}

static void yut_forget(void) {
    if (yut_is_watching) yut_event_count = 0;
}

static void yut_back(void) { yut_is_watching = 0; }

static yut_gate yut_enter(long long place) {
    if (!yut_switches) yut_read();
    long long *orders = yut_orders;
    yut_gate gate = {yut_step, 0, 0, 0, 0, orders[YUT_STOP] == YUT_AT_ROUND && orders[YUT_PLACE] == place, 0};
    for (int i = 0; i < orders[YUT_GATES]; i++) gate.is_steered |= orders[YUT_LISTS + i] == place;
    if (gate.is_steered) {
        int is_later = yut_step >= orders[YUT_STEPS];
        gate.is_counter = orders[YUT_CHOOSING] == 1;
        gate.taken = orders[is_later ? YUT_LATER : YUT_LISTS + orders[YUT_GATES] + yut_step];
        yut_entries++;
        if (orders[YUT_STOP] < YUT_AT_ROUND && !gate.is_counter) {
            yut_went_on |= is_later;
            if (yut_step >= orders[YUT_WATCHED]) yut_back();
        }
    }
    return gate;
}

static int yut_skips(yut_gate *gate) {
    long long *orders = yut_orders, round = gate->round++;
    if (gate->is_counter) {
        gate->has_ended = round > orders[YUT_LAST];
        return gate->has_ended || round < orders[YUT_FIRST] || (round - orders[YUT_FIRST]) % orders[YUT_STRIDE];
    }
    yut_burn();
    if (gate->is_stop) {
        gate->has_ended = round >= orders[YUT_COUNT] + YUT_IDLE_ROUNDS;
        if (round >= orders[YUT_COUNT]) return yut_back(), yut_went_on = 1;
        yut_forget();
    }
    if (!gate->is_steered) return 0;
    if (gate->taken != YUT_EVERY_ROUND && (round < 0 || round > 30 || !(gate->taken >> round & 1))) return 1;
    yut_step = gate->step + 1;
    if (yut_step > yut_steps) yut_steps = yut_step;
    yut_forget();
    return 0;
}

static int yut_ends(yut_gate *gate) { return gate->has_ended; }

static int yut_from(yut_gate *gate, int first) { return (int)(gate->round = first); }

/* How far it is to the next round that is wanted. */
static int yut_jump(yut_gate *gate) {
    if (!gate->is_counter) return 0;
    long long gap = gate->round ? yut_orders[YUT_STRIDE] - 1 : yut_orders[YUT_FIRST];
    gate->round += gap;
    return (int)gap;
}

static int yut_test(long long place, int holds) {
    yut_burn();
    long long stop = yut_orders[YUT_PLACE] == place ? yut_orders[YUT_STOP] : 0;
    if (stop == YUT_AT_STEP || stop == YUT_AT_TEST) {
        if (!yut_tests++) yut_ending = !holds;
        if (stop == YUT_AT_STEP ? yut_step >= yut_orders[YUT_COUNT] : yut_tests == yut_orders[YUT_COUNT] + 1) {
            yut_back();
            yut_went_on = 1;
            return yut_ending;
        }
        if (stop == YUT_AT_TEST) yut_forget();
    }
    if (yut_is_watching) yut_note(place, holds ? '+' : '-', 0);
    return holds;
}

static int yut_number(long long place, int own) {
    if (!yut_switches) yut_read();
    for (long long *at = yut_switches; at < yut_switches_end; at += 2) if (*at == place) return (int)at[1];
    return own;
}
#define yut_on(place) yut_number(place, 0)

/* Only whole numbers are told. */
#ifdef __cplusplus
template <class T> static auto yut_show(long long place, const T &value, int) -> decltype(void((long long)(value % 2))) {
    if (yut_is_watching) yut_note(place, 0, (long long)value);
}
template <class T> static void yut_show(long long place, const T &, long) {
    if (yut_is_watching) yut_note(place, ' ', 0);
}
#define yut_see(place, ...) yut_show(place, __VA_ARGS__, 0)
#else
#define yut_see(place, value) \
    (yut_is_watching ? yut_note(place, _Generic((value), int: 0, long: 0, long long: 0, short: 0, char: 0, default: ' '), \
                                _Generic((value), int: (value), long: (value), long long: (value), \
                                         short: (value), char: (value), default: 0)) : (void)0)
#endif
