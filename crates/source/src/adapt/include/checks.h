/* Reports what a compiler's checks find, in a sanitizer's words, where there is no sanitizer to link. */
#pragma GCC system_header
#include <stdio.h>
#include <stdlib.h>

struct yut_place { const char *file; unsigned line, column; };
struct yut_type { unsigned short kind, width; char name[1]; };
struct yut_bounds { struct yut_place place; struct yut_type *array; };

#define YUT_FAIL(data, format, ...) do { \
    struct yut_place *at = (struct yut_place *)(data); \
    fprintf(stderr, "%s:%u:%u: runtime error: " format "\n", \
            at->file, at->line, at->column, ##__VA_ARGS__); \
    fflush(stderr); \
    _Exit(1); \
} while (0)

#ifdef __cplusplus
extern "C" {
#endif
__attribute__((used)) void __ubsan_handle_out_of_bounds(void *data, void *index) {
    YUT_FAIL(data, "index %d out of bounds for type %s", (int)(__INTPTR_TYPE__)index,
             ((struct yut_bounds *)data)->array->name);
}
__attribute__((used)) void __ubsan_handle_divrem_overflow(void *data, void *left, void *right) {
    YUT_FAIL(data, "division by zero");
}
__attribute__((used)) void __ubsan_handle_type_mismatch_v1(void *data, void *pointer) {
    YUT_FAIL(data, "access within null pointer");
}
__attribute__((used)) void __ubsan_handle_missing_return(void *data) {
    YUT_FAIL(data, "execution reached the end of a value-returning function "
                   "without returning a value");
}
#ifdef __cplusplus
}
#endif
