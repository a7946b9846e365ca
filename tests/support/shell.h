/* Runs bash commands in a scratch folder, with the riffle under test on the path. A test fails if a
 * program in its command crashes. `await CONDITION` waits while the last background job lives. */
#pragma once

/* The texts last until the next command. */
struct ran {
    int status;
    const char *out, *err;
};

__attribute__((format(printf, 1, 2))) struct ran shell(const char *format, ...);

/* Fails unless the command exits with `status` and says `message` on standard error. */
void assert_refused(const char *command, int status, const char *message);

/* Fails unless the command exits with 0. Returns its standard output. */
const char *output_of(const char *command);
