/* What the command says on standard error, and how it exits. */
#include "messages.h"

#include "text/printable.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool is_quiet;
static char unsaid[1024];

void keep_quiet(void)
{
    is_quiet = freopen("/dev/null", "w", stdout) != NULL;
}

const char *unsaid_message(void)
{
    return unsaid;
}

void say(const char *format, ...)
{
    char line[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (is_quiet) {
        if (!*unsaid)
            snprintf(unsaid, sizeof unsaid, "%.1000s", line);
        return;
    }
    /* Messages quote file names and arguments, which may hold anything. */
    char shown[ESCAPE_SIZE * sizeof line];
    fprintf(stderr, "riffle: %s\n", rf_visible(line, strlen(line), shown));
}

bool is_terminal(int descriptor)
{
    const char *kind = getenv("TERM");
    return !is_quiet && isatty(descriptor) && !(kind && strcmp(kind, "dumb") == 0);
}

static int output_failure; /* an errno */

int fail(const riffle_error *error)
{
    /* close_standard_output knows the cause, which the library does not. */
    if (!(output_failure && error->cause == RIFFLE_IO_FAILED))
        say("%s", error->message);
    return error->cause == RIFFLE_BAD_SETTING ? EXIT_BAD_USAGE : EXIT_BAD_INPUT;
}

static bool write_standard_output(void *context, const char *bytes, size_t size)
{
    (void)context;
    if (fwrite(bytes, 1, size, stdout) != size || fflush(stdout) != 0)
        output_failure = errno;
    return !output_failure;
}

const riffle_writer STANDARD_OUTPUT = {.write = write_standard_output};

int close_standard_output(int status)
{
    if (!output_failure && (ferror(stdout) || fclose(stdout) != 0))
        output_failure = errno;
    if (!output_failure)
        return status;
    /* Whoever closed the pipe has read enough. */
    if (output_failure == EPIPE)
        return EXIT_SIGNALLED + SIGPIPE;
    say("cannot write to standard output: %s", strerror(output_failure));
    return EXIT_BAD_INPUT;
}
