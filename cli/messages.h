/* What the command says on standard error, and how it exits. */
#pragma once

#include <riffle/base.h>

enum { EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2, EXIT_SIGNALLED = 128 };

/* Prints a line after "riffle: ". Nothing in it can act on the terminal. */
__attribute__((format(printf, 1, 2))) void say(const char *format, ...);

/* From now on nothing is printed, and the first message is kept instead. */
void keep_quiet(void);
const char *unsaid_message(void);

/* Says what went wrong, and returns the exit status for it. */
int fail(const riffle_error *error);

/* Whether it is one that understands colours and cursor movements. */
bool is_terminal(int descriptor);

/* Writes to standard output at once. */
extern const riffle_writer STANDARD_OUTPUT;

/* Says so if any write to standard output failed. Returns the status to exit with. */
int close_standard_output(int status);
