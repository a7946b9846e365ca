/* Filling in errors, and the checks on arguments that every entry point shares. */
#pragma once

#include <riffle/base.h>
#include <stdarg.h>

#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

PRINTF_LIKE(3, 4)
void rf_set_error(riffle_error *error, riffle_cause cause, const char *format, ...);
PRINTF_LIKE(3, 0)
void rf_vset_error(riffle_error *error, riffle_cause cause, const char *format, va_list arguments);

static inline bool failure(void)
{
    return false;
}

/* A failing function ends in `return rf_fail(...)`. As a macro it shows analysers that
 * it is false. */
#define rf_fail(...) (rf_set_error(__VA_ARGS__), failure())

bool rf_out_of_memory(riffle_error *error);

/* Zeroed memory, aligned for any kernel, which free() releases. */
void *rf_allocate(size_t size, riffle_error *error);

/* Copies a caller's options, which may come from an older and shorter version of the struct. */
bool rf_copy_options(void *ours, size_t size, const void *theirs, riffle_error *error);

/* The index of `name` among `count` choices, in any letter case; -1 with an error
 * that lists them. */
int rf_choose(const char *what, const char *name, const char *const choices[], int count,
              riffle_error *error);
