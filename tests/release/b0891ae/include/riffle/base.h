/* What every part of the library shares: errors, output, kernels and the version.
 *
 * Throughout the library:
 * - A function that can fail returns false or NULL and fills its riffle_error, which may be NULL.
 * - An options struct starts with `size`. Set that to the struct's sizeof, and leave zero whatever
 *   you do not need: zero is always the default. Later versions add fields at the end.
 * - There is no global state. Different handles may be used on different threads at once. */
#ifndef RIFFLE_BASE_H
#define RIFFLE_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum riffle_cause {
    RIFFLE_BAD_INPUT = 1, /* text or a file that its format does not allow */
    RIFFLE_BAD_SETTING,   /* an argument that is out of range, or at odds with another */
    RIFFLE_IO_FAILED,
    RIFFLE_NO_MEMORY,
    RIFFLE_STOPPED /* by the caller's riffle_stop */
} riffle_cause;

typedef struct riffle_error {
    riffle_cause cause;
    uint64_t line;   /* from 1, or 0 when the fault has no position */
    uint64_t column; /* from 1, in characters */
    char message[1024];
} riffle_error;

/* Where text goes. `write` returns false when it could not take every byte. */
typedef struct riffle_writer {
    bool (*write)(void *context, const char *bytes, size_t size);
    void *context;
} riffle_writer;

/* A way to stop work that is under way. Any thread may call `is_asked`, many times a second; once
 * it has returned true it must always do so. */
typedef struct riffle_stop {
    bool (*is_asked)(void *context);
    void *context;
} riffle_stop;

/* An `is_asked` for a context that points to an int, which any thread may set to 1. */
bool riffle_is_raised(void *flag);

/* "MAJOR.MINOR.PATCH" */
const char *riffle_version(void);

/* The kernels that this processor can run, from 0, slowest first; NULL past the last. Kernel 0 is
 * "portable". All give the same results. */
const char *riffle_kernel_name(int index);

#ifdef __cplusplus
}
#endif
#endif
