/* Filling in errors, and the checks on arguments that every entry point shares. */
#include "core/error.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

void rf_vset_error(riffle_error *error, riffle_cause cause, const char *format, va_list arguments)
{
    if (error) {
        error->cause = cause;
        error->line = error->column = 0;
        vsnprintf(error->message, sizeof error->message, format, arguments);
    }
}

void rf_set_error(riffle_error *error, riffle_cause cause, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    rf_vset_error(error, cause, format, arguments);
    va_end(arguments);
}

bool rf_out_of_memory(riffle_error *error)
{
    return rf_fail(error, RIFFLE_NO_MEMORY, "out of memory");
}

void *rf_allocate(size_t size, riffle_error *error)
{
    enum { CACHE_LINE = 64 };
    void *memory;
    /* Whole lines, so that no two threads' allocations share one. */
    if (posix_memalign(&memory, CACHE_LINE, (size + CACHE_LINE - 1) & -(size_t)CACHE_LINE) != 0) {
        rf_out_of_memory(error);
        return NULL;
    }
    return memset(memory, 0, size);
}

bool rf_copy_options(void *ours, size_t size, const void *theirs, riffle_error *error)
{
    size_t their_size = theirs ? *(const size_t *)theirs : 0;
    memset(ours, 0, size);
    if (!theirs || their_size < sizeof their_size || their_size > size)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "the options' size is %zu, but this library expects %zu: set it with sizeof",
                       their_size, size);
    memcpy(ours, theirs, their_size);
    return true;
}

int rf_choose(const char *what, const char *name, const char *const choices[], int count,
              riffle_error *error)
{
    char list[256] = "";
    for (int i = 0; i < count; i++) {
        if (strcasecmp(name, choices[i]) == 0)
            return i;
        const char *separator = i == count - 1 ? " or " : ", ";
        size_t used = strlen(list);
        snprintf(list + used, sizeof list - used, "%s%s", i ? separator : "", choices[i]);
    }
    /* What follows a sign may be a player's secret. */
    const size_t length = strcspn(name, "=");
    rf_fail(error, RIFFLE_BAD_SETTING, "%s must be %s, not '%.*s%s'", what, list,
            length < 64 ? (int)length : 64, name, name[length] ? "=..." : "");
    return -1;
}
