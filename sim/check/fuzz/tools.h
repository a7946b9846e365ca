/* Running a compiler or an engine, which may not be installed. */
#pragma once

#include "check/buffer.h"
#include "check/folders.h"
#include "run/process.h"

struct tool {
    const char *name, *package; /* Debian's */
};

/* A command that is being put together. It starts zeroed, and starting it frees it. */
struct words {
    struct buffer text; /* with a NUL after each word */
    size_t count;
};

/* The list ends with NULL, and may itself be NULL. */
void rf_add_words(struct words *words, const char *const list[]);
#define ADD_WORDS(words, ...) rf_add_words(words, (const char *const[]){__VA_ARGS__, NULL})
PRINTF_LIKE(2, 3) void rf_add_word(struct words *words, const char *format, ...);

/* The words may start with VARIABLE=VALUE. All that it writes goes to the log. `socket` is its
 * descriptor 3, unless that is -1, and it runs in the folder, unless that is "". */
bool rf_start_tool(struct words *words, const struct path *log, int socket, const char *folder,
                   struct process *process, riffle_error *error);

/* Starts it and waits for its end. A failure's message starts with `blame`. */
bool rf_run_tool(struct tool tool, struct words *words, const char *blame, const struct path *log,
                 const char *folder, riffle_stop stop, riffle_error *error);

/* Says why a tool ended with that wait status. Returns false. */
bool rf_blame_tool(struct tool tool, int status, const char *blame, const struct path *log,
                   riffle_error *error);
