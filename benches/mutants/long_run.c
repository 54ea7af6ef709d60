/* Runs a program on many inputs in one process, and prints the first that it gets wrong.
 *
 * Each line of standard input is an answer and then the dice. Link with -Wl,--wrap=main. The
 * program's variables are put back before each input, so this file keeps none among them.
 * It needs the GNU C library. */
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

extern char __data_start[], _end[];
int __real_main(void);

int __wrap_main(void) {
    enum { SECONDS_AN_INPUT = 2 };
    FILE *cases = stdin, *report = stdout;
    size_t size = _end - __data_start;
    char *fresh = memcpy(malloc(size), __data_start, size);
    char line[64];
    while (fgets(line, sizeof line, cases)) {
        char *dice, printed[64] = "";
        long answer = strtol(line, &dice, 10);
        memcpy(__data_start, fresh, size);
        stdin = fmemopen(dice, strlen(dice), "r");
        stdout = fmemopen(printed, sizeof printed - 1, "w");
        alarm(SECONDS_AN_INPUT);
        int status = __real_main();
        fclose(stdin);
        fclose(stdout);
        if (status != 0 || atol(printed) != answer) {
            fputs(dice + 1, report);
            return 1;
        }
    }
    return 0;
}
